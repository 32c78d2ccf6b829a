import Testing

/// tmux reflows its lines when the window changes, which libvterm does not.
struct TmuxTests {
  @Test(arguments: [0, 40])
  func resizingAndJobControlLeaveNoDebris(linesAbove: Int) throws {
    let sandbox = try Sandbox()
    func tmux(_ command: String) throws -> [String] {
      try sandbox.ok("tmux -u -S socket -f /dev/null " + command).lines
    }
    func bars() throws -> [String] { try tmux("capture-pane -p -S -").filter { $0.contains("█") || $0.contains("%") } }
    _ = try tmux(#"new-session -d -x 80 -y 30 "PS1='$ ' bash --norc" > /dev/null 2>&1"#)
    defer { _ = try? tmux("kill-server") }
    _ = try tmux(
      "send-keys 'clear; seq \(linesAbove); (echo @a 50; echo @b 50; sleep 90) | sheen gauge --style classic' Enter")
    for columns in [80, 37, 110, 24, 80] {
      _ = try tmux("resize-window -x \(columns) -y 30")
      #expect(
        try eventually {
          try bars().map { $0.contains("50%") && (columns / 2..<columns).contains($0.count) } == [true, true]
        }, "\((try? tmux("capture-pane -p -S -")) ?? [])")
    }
    _ = try tmux("send-keys C-z")
    #expect(try eventually { try bars().isEmpty && tmux("display -p '#{cursor_flag}'") == ["1"] })
    _ = try tmux("send-keys fg Enter")
    #expect(try eventually { try bars().count == 2 })
    #expect(try tmux("capture-pane -p -S -").filter { Int($0) != nil } == (0..<linesAbove).map { "\($0 + 1)" })
  }
}
