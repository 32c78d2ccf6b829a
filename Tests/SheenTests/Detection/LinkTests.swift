import SheenDetection
import SheenJobs
import SheenSystem
import Testing

struct LinkTests {
  let sandbox = try! Sandbox()

  /// The archive or the copy tells how many bytes the tool has really read.
  @Test(arguments: [
    "tar -cf made rel", "tar chf made rel", "tar -cf made rel toStore toFile", "zip -qr0 made.zip rel",
    "zip -qry0 made.zip rel toStore", "rsync -a rel toStore made", "rsync -aL rel/ made", "cp -r rel toFile made",
    "cp -rL rel toStore made", "cp -rH rel toStore made",
  ])
  func linksCountOnlyWhereTheToolFollowsThem(command: String) throws {
    try sandbox.ok(
      """
      mkdir rel store; for name in rel/own store/kept file; do head -c 1M /dev/urandom > $name; done
      ln -s ../store rel/current; ln -s ../file rel/one; ln -s ../file rel/two; ln -s store toStore; ln -s file toFile
      \(command.hasPrefix("tar") ? "" : "mkdir made")
      """)
    let words = command.split(separator: " ").map { SystemString(String($0)) }
    var detector = JobDetector(.init(command: words, folder: SystemString(sandbox.folder))) { [disk = LocalDisk()] in
      disk
    }
    var process = JobSample.Process(
      id: 2, parent: 1, name: words[0].text, arguments: Array(words.dropFirst()), folder: SystemString(sandbox.folder))
    process.usage = ThisProcess.id.usage
    process.usage?.bytesRead = 100
    let own = try Descriptor(opening: sandbox.path("rel/own"))
    defer { own.close() }
    process.files = [
      try HeldFile(
        descriptor: 3, identity: #require(own.status).identity, size: 1 << 20,
        path: SystemString(sandbox.path("rel/own")),
        state: #require(ThisProcess.id.file(own.raw)))
    ]
    var total: Int?
    _ = eventually {
      detector.see(JobSample(time: 1, processes: [process]))
      total = detector.assess(at: 1).job?.figure.total
      return total != nil
    }
    let made = try sandbox.ok(command + "; find made* -type f -exec cat {} + | wc -c").output
    #expect(total.map { $0 >> 20 } == Int(made.filter(\.isNumber)).map { $0 >> 20 })
  }

  @Test func aLinkBackToItsFolderIsWalkedOnce() throws {
    try sandbox.ok("mkdir -p a/b; echo 123 > a/b/file; ln -s .. a/b/up; ln -s . a/here")
    #expect(SystemString(sandbox.path("a")).treeSize(skipping: []) == 4)
  }
}
