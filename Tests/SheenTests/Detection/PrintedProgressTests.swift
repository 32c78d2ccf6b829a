import SheenDetection
import SheenGauge
import SheenJobs
import SheenSystem
import Testing

/// What is made of a job's output alone, with a piece of it every half second.
struct PrintedProgressTests {
  private func last(of pieces: [String], from command: String = "./job", _ state: JobDetector.State = .running)
    -> Assessment
  {
    last(of: pieces, words: command.split(separator: " ").map(String.init), state)
  }

  private func last(of pieces: [String], words: [String], _ state: JobDetector.State = .running) -> Assessment {
    var detector = JobDetector(.init(command: words.map(SystemString.init), folder: SystemString("/"))) { LocalDisk() }
    var filter = ToolFilter(ToolPattern { words[0].hasPrefix($0) ? words : nil }, screenWidth: { 80 })
    var assessment = Assessment()
    for (index, piece) in pieces.enumerated() {
      let (sifted, now) = (filter.sift(Array(piece.utf8)), Double(index) / 2)
      detector.hear(sifted.estimates, at: now)
      detector.hear(text: sifted.passed, lineCount: 0, at: now)
      detector.see(JobSample(time: now, processes: []))
      assessment = detector.assess(at: now, index == pieces.count - 1 ? state : .running)
    }
    return assessment
  }

  /// `N` runs from 1 to 6.
  private func rising(_ line: String) -> [String] { (1...6).map { line.replacing("N", with: "\($0)") } }

  @Test(arguments: [
    ("\rLade herunter: N0 %", "Lade herunter", 60), ("\rİndiriliyor %N0", "İndiriliyor", 60), ("\r下载 N0％", "下载", 60),
    ("\rКопирование: N из 10", "Копирование", 60), ("\r    Building [===>  ] N/12: serde, log", "Building", 50),
    ("\u{8}\u{8}\u{8}\u{8} N5%", "job", 65), ("\r\u{1B}[K⠋ Pulling N.0/12.0 MB", "Pulling", 50),
    ("\u{1B}[1A\u{1B}[2Kbig.iso  N2,5% [==>  ]\n", "big.iso", 62), ("Read: N0.0 MiB / 120 MiB ==> 23%\r", "Read", 50),
    ("\rt/a.t .. N/20 ", "t/a.t", 30), ("\rN,000/10,000 rows", "job", 60), ("Epoch N/10\nloss 45%\n", "Epoch", 50),
    ("[N/12] Compiling fileN.c\n", "job", 41), ("\rfileN.txt N0%", "job", 60),
  ])
  func aFigureThatRisesIsAStepInAnyLanguage(line: String, name: String, percent: Int) {
    let assessment = last(of: rising(line))
    #expect(assessment.job == nil && assessment.steps.map(\.estimate.name) == [name], "\(assessment)")
    #expect(assessment.steps.map { Int(($0.estimate.share ?? 0) * 100 + 1e-9) } == [percent])
  }

  @Test(arguments: [
    ["a\n", "[3/3] retry failed\n", "b\n", "c\n"], ["[2/3] retry failed\n", "", "", ""],
    ["accuracy 40%\n", "accuracy 50%\n", "accuracy 60%\n", "accuracy 70%\n"],
    ["2027/01/02 a\n", "2027/01/03 b\n", "2027/01/04 c\n", ""], ["01/12/2027\n", "02/12/2027\n", "03/12/2027\n", ""],
    ["1/4 a\n2/4 b\n3/4 c\n", "", "", ""],
    ["\rcpu 40%", "\rcpu 55%", "\rcpu 45%", "\rcpu 60%", "\rcpu 50%", "\rcpu 58%"],
    ["\rwaiting 1s", "\rwaiting 2s", "\rwaiting 3s", "\rwaiting 4s"],
    ["10.0.0.1/24\n", "10.0.0.2/24\n", "10.0.0.3/24\n", ""],
    ["40%\r\n", "50%\r\n", "60%\r\n", "70%\r\n"],
  ])
  func otherNumbersAreNoProgress(pieces: [String]) { #expect(last(of: pieces) == Assessment()) }

  @Test(arguments: [
    ("cmake --build .", "[ N0%] Building C object\n", 0.6), ("python3 -m pytest", "test_N.py ....  [ N0%]\n", 0.6),
    ("ctest", " N/12 Test  #N: a ... Passed\n", 0.5), ("mvn verify", "[INFO] Building part 1.0   [N/10]\n", 0.5),
    ("sudo -u builder ninja", "\r[N/12] Building\u{1B}[K", 0.5),
  ])
  func aRunnersCountIsTheJobsOnlyIfItIsTheJob(command: String, line: String, share: Double) {
    #expect(last(of: rising(line), from: command).job?.share == share)
    let inScript = last(of: [""] + rising(line))
    #expect(inScript.job == nil && inScript.steps.map(\.estimate.share) == [share])
    #expect(last(of: rising(line) + rising(line), from: command).job == nil)
  }

  @Test(arguments: [
    (["sh", "-c", "cd build && ninja 2>&1"], true), (["sh", "-c", "ninja 2>&1; ./tests"], false),
    (["sh", "-c", "ninja&&./tests"], false),
    (["bash", "-ec", "ninja\n./tests"], false), (["sh", "-c", "ninja | ./report"], false), (["sh", "build.sh"], false),
    (["timeout", "-s", "KILL", "60", "env", "A=1", "/bin/ninja"], true),
  ])
  func aCommandsWordsTellWhetherAToolIsAllOfIt(words: [String], isWhole: Bool) {
    #expect((last(of: rising("[N/12] Building\n"), words: words).job != nil) == isWhole)
  }

  @Test func aMakefileOfOnesOwnMayDoMoreThanCMakeCounts() {
    #expect(last(of: rising("[ N0%] Building C object\n"), from: "make").job == nil)
  }

  @Test(arguments: [
    ("cmake --build .", "[ N0%] No patch step for 'dep'\n"), ("ninja", "[N/12] Performing build step for 'dep'\n"),
  ])
  func anExternalProjectMakesABuildsCountAStep(command: String, line: String) {
    let assessment = last(of: rising(line), from: command)
    #expect(assessment.job == nil && assessment.steps.count == 1)
  }

  @Test func anotherNameOnALaterRowIsAnotherStep() {
    let (first, second) = (rising("\rt/a.t .. N/12 "), ["\rt/a.t .. ok  \n"] + (7...10).map { "\rt/b.t .. \($0)/12 " })
    let (before, after) = (last(of: first).steps, last(of: first + second).steps)
    #expect(after.map(\.estimate.name) == ["t/b.t"] && after.first?.id != before.first?.id)
    let oneJob = last(of: rising("\rcopied\n\rpartN.txt N/12"))
    #expect(oneJob.steps.map(\.estimate.share) == [0.5])
  }

  @Test func aFewTicksGiveNoTimeLeft() {
    let lines = rising("[N/13] Compiling\n")
    #expect([3, 6].map { last(of: Array(lines.prefix($0))).steps.first?.estimate.forecast } == [.withheld, .rate])
  }

  @Test func aDownloadOfUnknownLengthHasBytesAndNoPercent() {
    let line = "\r100 N929k    0 N929k    0     0   976k      0 --:--:--  0:00:03 --:--:--  976k"
    let job = last(of: rising(line), from: "curl -o f http://a/b").job
    #expect(job?.figure.count == 6929 << 10 && job?.share == nil)
  }

  @Test(arguments: [
    "\r  0   150    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0",
    "\r100   150  100   150    0     0  15000      0 --:--:-- --:--:-- --:--:-- 15000",
    "\r" + String(repeating: "#", count: 72) + " 100.0%",
  ])
  func aRedirectionGivesNoPercent(line: String) {
    #expect(last(of: [line + "\r", "\n"], from: "curl -L -o f http://a/b").job?.share == nil)
  }

  @Test(arguments: [
    ("-F f=@up", false), ("-fLd @up", false), ("--data-binary @up", false), ("-Ff=<up", false),
    ("--json @up", false), ("-XPOST -T up", false), ("-T up", true), ("-d q=1", true), ("-u a@b:c", true),
  ])
  func aFileThatIsPostedIsAStepUntilTheReplyHasASize(flags: String, isJob: Bool) {
    let times = "      0   976k  0:00:10  0:00:03  0:00:07  976k"
    let sending = rising("\r N0 10.0M    0     0   N0 N000k" + times)
    let assessment = last(of: sending, from: "curl \(flags) -o out http://a/b")
    #expect((assessment.job?.share != nil) == isJob && assessment.steps.count == (isJob ? 0 : 1))
    let receiving = "\r 50 40.0M   33 10.0M  100 10.0M" + times
    #expect(last(of: sending + [receiving], from: "curl \(flags) -o out http://a/b").job?.share == 0.5)
  }

  @Test(arguments: [("--post-file=up", nil), ("--body-file up", nil), ("-c", 33)])
  func wgetsMeterIsNotThatOfAnUpload(flag: String, count: Int?) {
    let line = "\rreply     100%[=======>]      33  --.-KB/s    in 0s      \r\n"
    #expect(last(of: [line], from: "wget \(flag) http://a/b", .succeeded).job?.figure.count == count)
  }

  @Test(arguments: [(2, true), (9, false)])
  func aJobThatEndsWithMostOfItsWorkLeftIsCutShort(seconds: Int, isCutShort: Bool) {
    let words = ["ffmpeg", "-i", "v", "o"]
    var detector = JobDetector(.init(command: words.map(SystemString.init), folder: SystemString("/"))) { LocalDisk() }
    var filter = ToolFilter(ToolPattern { _ in words }, screenWidth: { 80 })
    let text = "  Duration: 00:00:10.00, start: 0\nframe=  25 size=  1kB time=00:00:0\(seconds).00 bitrate=1\r"
    detector.hear(filter.sift(Array(text.utf8)).estimates, at: 3)
    #expect(detector.isCutShort(at: 3) == isCutShort)
  }

  @Test(arguments: [(6, nil), (9, 6)])
  func aSuiteThatFailsIsShownToBreakOffOnlyIfItDid(total: Int, count: Int?) {
    let lines = rising("N/\(total) Test #N: t ....   Passed    0.50 sec\n")
    #expect(last(of: lines, from: "ctest", .failed).job?.figure.count == count)
  }

  @Test(arguments: [("20.0M", 3000 + 6000), ("10.0M", 6000)])
  func aTransferThatBrokeOffCountsUnlessItIsTriedAgain(nextSize: String, kibibytes: Int) {
    func meter(of size: String) -> [String] {
      rising("\r  N \(size)    N N000k    0     0   976k      0  0:00:10  0:00:03  0:00:07  976k")
    }
    let pieces = meter(of: "10.0M").prefix(3) + ["\n"] + meter(of: nextSize)
    #expect(last(of: Array(pieces), from: "curl -O http://a/b -O http://a/c").job?.figure.count == kibibytes << 10)
  }

  @Test(arguments: [
    ("curl -o f http://a/b", true), ("curl -x http://proxy -o a.b/c http://[::1]/b", true),
    ("curl -O a.org/b -O a.org/c", false),
    ("curl -O http://a/[1-3]", false), ("curl -O http://a/{b,c}", false), ("curl -K list", false),
    ("curl --noproxy 127.0.0.1 http://a/b", true),
    ("curl a.example b.example", false), ("curl -sSLo a.tgz http://a/b", true),
    ("curl -c a.txt http://a/b", true), ("wget -c http://a/b http://a/c", false),
    ("wget -cx http://a/b a.org/c", false),
    ("wget -cO a.tgz http://a/b", true), ("wget -P a.b -o a.log http://a/b", true), ("wget -nc -i list", false),
  ])
  func oneAddressOfSeveralIsAStep(command: String, isWhole: Bool) {
    let line =
      command.hasPrefix("wget")
      ? "\rb    N0%[===>      ]   N.00M   976KB/s    eta 7s"
      : "\r N0 10.0M   N0 N000k    0     0   976k      0  0:00:10  0:00:03  0:00:07  976k"
    let assessment = last(of: rising(line), from: command)
    #expect((assessment.job?.share != nil, assessment.steps.isEmpty) == (isWhole, isWhole))
  }

  @Test(arguments: [
    ("--info=progress2", "xfr#N00, to-chk=500/1200", 0.6), ("--info=progress2,name0", "xfr#N00, to-chk=500/1200", 0.6),
    ("--info=progress2", "xfr#N00, ir-chk=1000/1900", nil), ("--info=progress2", "xfr#N, to-chk=100/1200", nil),
    ("--info=progress2", "xfr#N, to-chk=1/20", nil), ("--progress", "xfr#N00, to-chk=500/1200", nil),
  ])
  func rsyncsPercentIsTheJobsOnceItKnowsAllItsFiles(flag: String, remark: String, share: Double?) {
    #expect(
      last(of: rising("\r  N,000,000  N0%  1.00MB/s  0:00:01 (\(remark))"), from: "rsync -a \(flag) a:b c").job?.share
        == share)
  }

  static let conversions: [(String, [Int], [Int], Int?)] = [
    ("-i v o", [12], [0], 12), ("-ss 4 -i v -to 6 o", [12], [0], 6), ("-ss 4 -to 6 -i v o", [12], [0], 2),
    ("-ss 4 -i v -ss 4 -i a o", [12, 12], [0, 1], 8), ("-i v -i a -map 0:v o", [5, 60], [0], 5),
    ("-i v -i a o", [55, 60], [0, 1], 60), ("-i v -i a o", [60, 5], [0, 1], 60),
    ("-i v -i a o", [5, 60], [0, 1], nil),
    ("-i a -i v o", [60, 5], [0, 1], nil), ("-i a -i a o", [5, 60], [0, 1], nil),
    ("-i v -i a -t 5 o", [5, 60], [0, 1], 5),
    ("-i a -i v o", [60, 0], [0, 1], 60), ("-i a o", [60], [0], 60),
    ("-i v -ss 2 -t 20 o", [12], [0], 10), ("-r 30 -i v o", [12], [0], nil), ("-i v -r 30 o", [12], [0], 12),
    ("-i v -t 2 o -t 5 p", [12], [0], nil), ("-i v -vf setpts=2*PTS o", [12], [0], nil),
  ]

  @Test(arguments: conversions)
  func anOptionOfFFmpegsBelongsToTheNextFile(words: String, lengths: [Int], used: [Int], seconds: Int?) {
    let kinds = words.split(separator: "-i ").filter { !$0.hasPrefix("-") }.map { $0.first == "v" ? "Video" : "Audio" }
    let inputs = lengths.enumerated().map {
      "Input #\($0), mov, from 'v':\n  Duration: 00:0\($1 / 60):\($1 % 60 / 10)\($1 % 10).00, start: 0\n"
        + "  Stream #\($0):0[0x1](und): \(kinds[$0]): raw\n"
    }
    let mapping =
      used.map { "  Stream #\($0):0 -> #0:\($0) (copy)\n" } + ["Output #0, mp4, to 'o':\n  Stream #0:0: Video: h264\n"]
    let job = last(
      of: inputs + mapping + ["frame=  25 size=  1kB time=00:00:01.00 bitrate=1\r"], from: "ffmpeg " + words
    ).job
    #expect(job?.figure.total == seconds.map { $0 * 1000 })
  }

  @Test(arguments: [
    ("05", "libx264", false), ("05", "libvpx-vp9", false), ("05", "prores", true), ("20", "libx265", true),
  ])
  func aShortEncodeIsAStepIfItsEncoderHoldsFramesBack(seconds: String, encoder: String, isJob: Bool) {
    let heads =
      "Input #0, mov, from 'v':\n  Duration: 00:00:\(seconds).00, start: 0\n      encoder         : Lavc59.37.100 libx264\n"
      + "Output #0, mp4, to 'o':\n      encoder         : Lavc59.37.100 \(encoder)\n"
    let assessment = last(
      of: [heads] + rising("frame=  25 size=  1kB time=00:00:01.N0 bitrate=1\r"), from: "ffmpeg -i v o")
    #expect((assessment.job?.share != nil) == isJob && assessment.steps.count == (isJob ? 0 : 1))
  }

  @Test(arguments: [("-t 4 a b", nil), ("a -to 4 b", nil), ("a b", 12_000)])
  func aCutOfOneOutputIsNotTheLengthOfTwo(outputs: String, total: Int?) {
    let heads =
      "Input #0, mov, from 'v':\n  Duration: 00:00:12.00, start: 0\nOutput #0, mp4, to 'a':\nOutput #1, mp4, to 'b':\n"
    let job = last(of: [heads, "frame=  25 size=  1kB time=00:00:01.00 bitrate=1\r"], from: "ffmpeg -i v " + outputs)
      .job
    #expect(job?.figure.total == total)
  }

  @Test(arguments: [
    "split[a][b];[a]palettegen[p];[b][p]paletteuse", "scale=9:9,reverse", "fps=1/10,scale=9:9", "null -r 0.2",
    "null -ss 30 -t 10", "select=gt(scene,0.4) -t 10",
  ])
  func whereThePositionMissesMuchOfTheWorkTheMeterIsAStep(graph: String) {
    let input = "Input #0, mov, from 'v':\n  Duration: 00:00:\(graph.contains("-ss") ? 50 : 10).00, start: 0\n"
    let shown = last(
      of: [input] + rising("frame=  25 size=  1kB time=00:00:0N.00 bitrate=1\r"), from: "ffmpeg -i v -vf \(graph) o")
    #expect(shown.job == nil && shown.steps.map(\.estimate.share) == [0.6])
  }

  @Test func aMeterThatGivesNoFigureStaysInSight() {
    var filter = ToolFilter(ToolPattern { [$0, "-i", "v", "o"] }, screenWidth: { 80 })
    let line = Array("frame=  25 size=  1kB time=00:00:01.00 bitrate=1\r".utf8)
    #expect(filter.sift(line).passed == line)
  }

  @Test func aptsStagesAreSteps() {
    let fetching = rising("\rN0% [1 a 1 kB/2 kB 50%]") + ["\r99% [Working]"]
    #expect(last(of: Array(fetching.prefix(6)), from: "apt-get install a").steps.map(\.estimate.name) == ["Fetching"])
    #expect(last(of: fetching + ["\r             \rUnpacking\n", "", ""], from: "apt-get install a") == Assessment())
  }

  @Test func ddIsReadInAnyLanguage() {
    let job = last(of: rising("\rN4272880 Bytes (34 MB, 33 MiB) kopiert, N s, 11,4 MB/s"), from: "dd status=progress")
      .job
    #expect(job?.figure.count == 64_272_880 && job?.figure.unit == .bytes)
  }
}
