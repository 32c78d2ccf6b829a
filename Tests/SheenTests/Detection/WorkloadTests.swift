import SheenDetection
import SheenGauge
import SheenJobs
import SheenSystem
import SheenTasks
import Testing

/// What a tool is taken to have to read, in real folders.
struct WorkloadTests {
  let sandbox = try! Sandbox()

  /// The job's figure as the command starts to read `rel/own`, once its folders have been sized.
  private func figure(of command: String, pipedTo reader: String? = nil) throws -> ProgressFigure? {
    let words = command.split(separator: " ").map { SystemString(String($0)) }
    let job = reader.map { ["sh", "-c", "\(command) | \($0)"].map(SystemString.init) } ?? words
    var detector = JobDetector(.init(command: job, folder: SystemString(sandbox.folder))) { [disk = LocalDisk()] in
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
    var assessment = Assessment()
    _ = eventually {
      for time in [0.0, 1] { detector.see(JobSample(time: time, processes: [process])) }
      assessment = detector.assess(at: 1)
      return assessment.job?.share != nil || !detector.explanation.sentences[0].contains("was not seen")
    }
    return assessment.job?.figure
  }

  /// The archive or the copy tells how many bytes the tool has really read.
  @Test(arguments: [
    "tar -cf made rel", "tar chf made rel", "tar -cf made rel toStore toFile", "zip -qr0 made.zip rel",
    "zip -qry0 made.zip rel toStore", "rsync -a rel toStore made", "rsync -aL rel/ made", "cp -r rel toFile made",
    "cp -rL rel toStore made", "cp -rH rel toStore made", "tar -cf made --directory=rel .", "tar -cf made -Crel .",
    "tar -cf made -Chere rel", "tar -chfmade rel", "tar -cfmadehere rel", "tar -cf made rel twin",
    "tar -cf made rel rel/own file",
    "cp -r --target-directory=made rel file",
  ])
  func theTotalIsWhatTheToolReads(command: String) throws {
    try sandbox.ok(
      """
      mkdir rel store; for name in rel/own store/kept file; do head -c 1M /dev/urandom > $name; done
      ln -s ../store rel/current; ln -s ../file rel/one; ln -s ../file rel/two; ln -s store toStore; ln -s file toFile
      cp -al rel twin; ln -s . here
      \(command.hasPrefix("tar") ? "" : "mkdir made")
      """)
    let total = try figure(of: command)?.total
    let made = try sandbox.ok(command + "; find made* -type f -exec cat {} + | wc -c").output
    #expect(total.map { $0 >> 20 } == Int(made.filter(\.isNumber)).map { $0 >> 20 })
  }

  @Test(arguments: [
    ("tar czf made rel", true), ("tar czf made rel -T list", false), ("tar czf made --files-from list rel", false),
    ("tar czfX made list rel", false), ("tar czfC made rel .", false), ("zip -r made rel -@", false),
    ("tar czf made rel images", false), ("rsync -aS rel images made", false), ("tar czSf made rel images", true),
  ])
  func workThatItsArgumentsDoNotTellHasNoTotal(command: String, hasTotal: Bool) throws {
    try sandbox.ok("mkdir rel images; head -c 2M /dev/urandom > rel/own; echo rel > list; truncate -s 1G images/disk")
    #expect(try (figure(of: command)?.total != nil) == hasTotal)
  }

  @Test(arguments: [("curl -T - a.b", true), ("curl --data-binary @- a.b", false), ("curl -F 'f=<-' a.b", false)])
  func readingIsTheJobOnlyIfTheRestOfThePipelineKeepsUp(reader: String, isJob: Bool) throws {
    try sandbox.ok("mkdir rel; head -c 2M /dev/urandom > rel/own")
    #expect(try (figure(of: "tar c rel", pipedTo: reader)?.total != nil) == isJob)
  }

  @Test(arguments: [("ffmpeg", 5, true), ("ffmpeg", 9, false), ("gzip", 5, false)])
  func aQuietFFmpegThatEndsWithMuchUnreadWasQuit(tool: String, tenths: Int, wasQuit: Bool) throws {
    try sandbox.ok("truncate -s 10M in")
    let (words, folder) = ([tool, "-i", "in"].map(SystemString.init), SystemString(sandbox.folder))
    var detector = JobDetector(.init(command: words, folder: folder)) { LocalDisk() }
    var process = JobSample.Process(id: 2, parent: 1, name: tool, arguments: Array(words.dropFirst()), folder: folder)
    let file = try Descriptor(opening: sandbox.path("in"))
    defer { file.close() }
    process.usage = ThisProcess.id.usage
    for second in 1...tenths {
      file.move(to: second << 20)
      process.usage?.bytesRead = second << 20
      process.files = [
        try HeldFile(
          descriptor: 3, identity: #require(file.status).identity, size: 10 << 20,
          path: SystemString(sandbox.path("in")),
          state: #require(ThisProcess.id.file(file.raw)))
      ]
      detector.see(JobSample(time: Double(second), processes: [process]))
    }
    #expect(detector.assess(at: Double(tenths) + 0.1, .succeeded).job?.wasQuit == wasQuit)
  }

  @Test func flagsFromTheEnvironmentAreAmongAToolsArguments() throws {
    try sandbox.ok("mkfifo made; TAR_OPTIONS='-v --exclude=x' tar xf made > /dev/null 2>&1 & echo $! > pid")
    let id = try ProcessID(#require(Int32(sandbox.read("pid").filter(\.isNumber))))
    defer { id.send(.kill) }
    var sampler = JobSampler(id)
    #expect(
      eventually {
        sampler.sample(at: 0).processes.first?.arguments.map(\.text) == ["xf", "made", "-v", "--exclude=x"]
      })
  }

  @Test func aLinkBackToItsFolderIsWalkedOnce() throws {
    try sandbox.ok("mkdir -p a/b; echo 123 > a/b/file; ln -s .. a/b/up; ln -s . a/here")
    #expect(SystemString(sandbox.path("a")).treeSize(followingLinks: true) == 4)
  }
}
