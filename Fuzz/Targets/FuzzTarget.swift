import SheenDetection
import SheenExport
import SheenGauge
import SheenKit
import SheenPlugins
import SheenProgress
import SheenRaster
import SheenSVG
import SheenSystem
import SheenTerminal

/// Each parser of sheen's own, and what is then done with its result. An error is a fine answer; a trap is not.
package enum FuzzTarget: String, CaseIterable, Sendable {
  case path, timeline, chapters, caption, lines, options, scene, socket
  /// A file of earlier runs.
  case runs
  /// A user's SVG file, and the normal form that librsvg and cairo make of one.
  case svg, form

  /// Whether the bytes were accepted.
  @discardableResult
  package func run(_ bytes: [UInt8]) -> Bool {
    do {
      switch self {
      case .path:
        try Self.draw(
          StyleRegistry.builtIn.style(named: "path", options: ["shape": String(decoding: bytes, as: UTF8.self)]))
      case .svg: try Self.drawEveryWay(Shape(svg: bytes))
      case .form:
        let parts = NormalForm.parts(in: String(decoding: bytes, as: UTF8.self))
        guard !parts.isEmpty else { return false }
        try Self.drawEveryWay(Shape(viewBox: Rect(width: 1024, height: 1024), parts: parts))
      case .timeline: _ = try Timeline(csv: bytes, total: bytes.count % 4 == 0 ? 2000 : nil).value(at: 1)
      case .chapters: _ = try ChapterList(bytes)
      case .caption: try Self.write(String(decoding: bytes, as: UTF8.self))
      case .lines: try Self.filter(bytes)
      case .options: try Self.configure(String(decoding: bytes, as: UTF8.self))
      case .scene:
        var wire = WireReader(bytes)
        try Self.show(wire.get())
      case .runs: return Self.predict(from: bytes)
      case .socket: return Self.hear(bytes)
      }
      return true
    } catch {
      return false
    }
  }

  private static func show(_ scene: Scene) throws {
    _ = try scene.svg(size: Size(24, 16))
    _ = try Rasterizer(width: 24, height: 16).image(of: scene)
    SceneSampler(on: SampleGrid(width: 24, height: 8), view: .scale(1, 0.5)).draw(scene)
  }

  /// Bars are really drawn, as most of the sums on their numbers are done only then.
  private static let terminal: Descriptor? = {
    guard let (master, slave) = try? Descriptor.pseudoTerminal() else { return nil }
    startThread { while (try? master.read()) != nil {} }
    return slave
  }()

  private static let display: ProgressDisplay = {
    var options = ProgressDisplay.Options()
    options.fileDescriptor = terminal?.raw ?? -1
    options.environment = ["TERM": "xterm", "LANG": "C.UTF-8", "SHEEN_MOTION": "off"]
    options.firstFrameDelay = .zero
    options.handlesSignals = false
    options.events = try? EventStream(path: "/dev/null")
    return ProgressDisplay(options)
  }()

  private static func makeGauge(total: Int?) -> Gauge {
    var settings = BarSettings()
    settings.total = total
    return Gauge(settings, on: display)
  }

  private static func finish(_ gauge: Gauge) {
    display.flush()
    gauge.end(.stopped)
  }

  /// What a caller says on the socket of `sheen run`. False unless every line of it means something.
  private static func hear(_ bytes: [UInt8]) -> Bool {
    let lines = bytes.split(separator: .lineFeed)
    let greeting = String(decoding: lines.first ?? [], as: UTF8.self)
    guard greeting == TreeMessage.greeting else { return ControlRequest(firstLine: greeting) != nil }
    let gauge = makeGauge(total: bytes.count % 2 == 0 ? nil : 3)
    var graft = gauge.adopt(isWholeJob: bytes.count % 3 == 0)
    let messages = lines.dropFirst().compactMap(TreeMessage.task)
    for message in messages {
      graft.apply(message)
      display.flush()
    }
    graft.fail("its process ended")
    finish(gauge)
    return messages.count == lines.count - 1
  }

  private static func draw(_ style: any Style) throws {
    _ = (style.layout, style.timing)
    try show(style.scene(for: Frame(size: Size(24, 16), value: 0.4, time: 1)))
    try style.scene(
      for: Frame(
        size: Size(24, 16), value: nil, time: 7, outcome: .failed, timeSinceOutcome: 0.1, leaves: true,
        cell: Size(8, 16))
    ).check()
  }

  private static func drawEveryWay(_ shape: Shape) throws {
    for (name, key) in [("path", "shape"), ("morph", "to"), ("spotlight", "shape")] {
      try draw(StyleRegistry.builtIn.style(named: name, options: [key: "shape.svg"]) { _ in shape })
    }
  }

  private static func write(_ template: String) throws {
    var export = Export(try StyleRegistry.builtIn.style(named: template.count % 2 == 0 ? "line" : "ring"))
    export.caption = try Caption(template)
    export.caption?.place = Caption.Place.allCases[template.utf8.count % Caption.Place.allCases.count]
    export.goal = Goal(template.count % 7 * 400 + 1)
    export.schedule.length = .frames(3)
    var destination = try Destination("/dev/null", format: .svg)
    destination.animatesSVG = true
    try export.prepare(to: destination).run()
  }

  /// A style's name, then a line for each KEY=VALUE. Each value is also read as every other thing that users type.
  private static func configure(_ text: String) throws {
    let lines = text.split(separator: "\n")
    var options: [String: String] = [:]
    for line in lines.dropFirst() {
      let value = String(line.drop { $0 != "=" }.dropFirst())
      options[String(line.prefix { $0 != "=" })] = value
      _ = (
        try? Spelling.value(value), try? Spelling.amount(value), try? Template(value), try? FrameRate(parsing: value),
        try? Easing(parsing: value)(0.3)
      )
    }
    try draw(StyleRegistry.builtIn.style(named: String(lines.first ?? ""), options: options))
  }

  private static func filter(_ bytes: [UInt8]) throws {
    let gauge = makeGauge(total: bytes.count % 2 == 0 ? nil : bytes.count % 3 * 500)
    defer { finish(gauge) }
    func passed(by given: any ProgressFilter, inChunksOf size: Int) -> [UInt8] {
      var filter = given
      let chunks = stride(from: 0, to: bytes.count, by: size).map { Array(bytes[$0...].prefix(size)) }
      let sifted = chunks.reduce(Sifted()) { $0 + filter.sift($1) } + filter.finish()
      gauge.apply(sifted.events)
      if !sifted.events.isEmpty { display.flush() }
      return sifted.passed
    }
    let grammars: [any ProgressFilter] = [
      LineFilter(StandardGrammar(hasTotal: gauge.settings.total != nil)), LineFilter(FFmpegGrammar(duration: 9)),
    ]
    for filter in grammars {
      precondition(
        passed(by: filter, inChunksOf: 3) == passed(by: filter, inChunksOf: 4096),
        "how the stream was cut changed what was passed on")
    }
    let pattern = try ProgressPattern(#"(\d+) of (\d+)"#, hasTotal: false)
    let searching: [any ProgressFilter] = [
      MatchFilter(pattern, screenWidth: nil), ToolFilter(ToolPattern { _ in nil }, screenWidth: nil),
    ]
    for filter in searching { precondition(passed(by: filter, inChunksOf: 9) == bytes, "a match changed the stream") }
    _ = passed(by: MatchFilter(pattern, screenWidth: { 20 }), inChunksOf: 9)
    _ = passed(by: ToolFilter(ToolPattern { _ in [] }, screenWidth: { 80 }), inChunksOf: 90)
    detect(bytes, for: gauge)
  }

  private struct EmptyDisk: Disk {
    func entry(at path: SystemString) -> DiskEntry? { nil }
    func size(of path: SystemString, skipping: Redundancy, lackingIn counterpart: SystemString?) -> Int? { nil }
    func mix(in path: SystemString) -> FileMix { FileMix() }
    func lines(in path: SystemString) -> [SystemString] { [] }
  }

  /// The first line is also the command.
  private static func detect(_ bytes: [UInt8], for gauge: Gauge) {
    let command = bytes.prefix { !$0.endsLine }.split(separator: .space).map(SystemString.init(bytes:))
    var detector = JobDetector(.init(command: command, folder: SystemString("/")), makeDisk: EmptyDisk.init)
    var filter = ToolFilter(ToolPattern { _ in command.map(\.text) }, screenWidth: nil)
    for start in stride(from: 0, to: bytes.count, by: 60) {
      let (sifted, now) = (filter.sift(Array(bytes[start...].prefix(60))), Double(start) / 300)
      detector.hear(sifted.estimates, at: now)
      detector.hear(text: sifted.passed, lineCount: 1, at: now)
      detector.see(JobSample(time: now, processes: []))
      gauge.show(detector.assess(at: now))
    }
  }

  private static func predict(from bytes: [UInt8]) -> Bool {
    guard let runs = [RunRecord](text: String(decoding: bytes, as: UTF8.self)) else { return false }
    let folder = SystemString("/")
    var detector = JobDetector(.init(command: [SystemString("./job")], folder: folder), makeDisk: EmptyDisk.init)
    detector.predictor = Predictor(runs, awaitsInputs: true)
    let files = ["a.c", "a.o", "b.c"].map { ListedFile(path: Array($0.utf8), size: bytes.count, changed: 1) }
    let forms: [InputGroup.Form] = [
      .collection(.init()), .settings(ScriptSettings(of: bytes)),
    ]
    let groups = zip(["in", "job"], forms).map { InputGroup(word: Array($0.utf8), files: files, form: $1) }
    detector.predictor.compare(
      Inputs(groups, ofJobStartedAt: 2, afterRunAt: runs.last?.endedAt, goesByNews: false),
      outputs: Outputs(in: [[]: files], ofJobStartedAt: 2, afterRunAt: 0, goesByNews: true))
    detector.predictor.compare(ProjectListing(files, ofJobStartedAt: 2))
    var process = JobSample.Process(id: 2, parent: 1, name: "job", arguments: [], folder: folder)
    for tenth in 1...20 {
      let now = Double(tenth) / 10
      process.processorTime = now
      process.usage = ProcessUsage(bytesRead: tenth << 20, bytesWritten: tenth << 18)
      detector.hear(text: Array("Copying 9 files\nSkipped \(tenth)/30\n".utf8), lineCount: 2, at: now)
      detector.see(JobSample(time: now, processes: [process]))
      precondition((0..<1).contains(detector.predictor.estimate?.share ?? 0), "a prediction left its range")
    }
    return [RunRecord](text: runs.text)?.count == runs.count
  }
}
