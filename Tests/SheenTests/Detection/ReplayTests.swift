import SheenGauge
import Testing

/// Detection, on recordings of real jobs.
struct ReplayTests {
  typealias Shown = [(gone: Double, assessment: Assessment)]

  private static let server =
    "/usr/bin/python3 $FIXTURES/slow_server.py > /dev/null 2>&1 & until [ -e port ]; do sleep 0.02; done"
  private static let address = "http://127.0.0.1:$(cat port)"
  private static let sources =
    "for i in $(seq 10 29); do seq 40 | sed \"s/.*/int f$i&(int n) { int s = 0; while (n--) s += n % &; return s; }/\" > u$i.c; done"
  private static let project =
    sources + #"""

      printf 'project(p C)\nfile(GLOB s *.c)\nadd_library(p ${s})\nenable_testing()\nforeach(i RANGE 1 12)\nadd_test(t${i} sleep 0.2)\nendforeach()\n' > CMakeLists.txt
      cmake -S . -B made -DCMAKE_BUILD_TYPE=Release; cmake -S . -B ninja -G Ninja -DCMAKE_BUILD_TYPE=Release
      """#
  private static let logs = "mkdir logs; head -c 36M /dev/urandom | base64 | split -n r/12 - logs/"
  private static let rotated = logs + "; head -c 90M /dev/urandom > logs/old.gz"
  private static let video = "ffmpeg -v error -f lavfi -i testsrc2=s=1280x720:d=30 -preset ultrafast in.mp4"
  private static let german = "localedef -i de_DE -f UTF-8 ./de"

  private func expectTruePercent(
    in shown: Shown, within points: Double = 0.2, at location: SourceLocation = #_sourceLocation
  ) {
    let fractions = shown.compactMap { $0.assessment.job?.figure.fraction }
    let gaps = shown.map { abs(($0.assessment.job?.figure.fraction ?? $0.gone) - $0.gone) }
    #expect(
      fractions == fractions.sorted() && fractions.count > shown.count * 3 / 5 && !fractions.contains(1)
        && gaps.allSatisfy { $0 < points },
      "\(fractions) of \(shown.count), \(gaps.max() ?? 0)", sourceLocation: location)
  }

  /// Each step's name and its percents, in the order that they came.
  private func steps(in shown: Shown) -> [(name: String, fractions: [Double])] {
    Dictionary(grouping: shown.flatMap(\.assessment.steps), by: \.id).sorted { $0.key < $1.key }.map { _, states in
      (states[0].estimate.name, states.compactMap(\.estimate.figure.fraction))
    }.filter { !$0.fractions.isEmpty }
  }

  @Test(arguments: [
    ("gzip", "gzip -c big"), ("gzip-parts", "gzip -c parta?"), ("bzip2", "bzip2 -c big"), ("zip", "zip -qr - folder"),
    ("tar", "tar -c folder"), ("tar-within", "tar -C folder -c ."), ("dd", "dd if=big status=none"),
    ("dd-count", "dd if=/dev/zero bs=1M count=8 status=none"), ("pipeline", "sh -c 'cat big | gzip'"),
    ("gzip-input", "gzip < big"), ("wrapped", "timeout 60 nice -n 5 gzip -c big"),
    ("rsync", "rsync -a --bwlimit=4M folder copy"), ("rsync-slash", "rsync -a --bwlimit=4M folder/ copy"),
    ("rsync-deep", "rsync -a --bwlimit=4M deep/folder copy"), ("tar-sparse", "tar -cS sparse"),
    ("rsync-unsorted", "rsync -a --bwlimit=4M partad partac partab partaa copy"),
    ("dd-skip", "dd if=sparse bs=1M skip=1016 status=none"),
    ("gzip-links", "gzip -cf links/1 links/2"), ("tar-links", "tar -c links"),
    ("xargs", "xargs -a list -n1 sh -c 'sleep 0.08; true'"),
  ])
  func aToolThatIsTheJobGivesItOneTruePercent(name: String, command: String) throws {
    expectTruePercent(in: try JobRecording.named(name, of: command).replay().shown)
  }

  @Test(arguments: [
    ("cmake", "cmake --build made", project), ("ninja", "ninja -j1 -C ninja", project),
    ("ctest", "ctest --test-dir made", project),
    (
      "pytest", "/usr/bin/python3 -m pytest",
      "for i in $(seq 10 39); do printf 'import time\\ndef test(): time.sleep(0.1)' > test_$i.py; done"
    ),
    (
      "rsync-resumed", "rsync --append --bwlimit=4M whole part",
      "head -c 24M /dev/urandom > whole; head -c 16M whole > part"
    ),
    ("xz", "xz -T1 -2 -k rows", "seq 4000000 > rows"), ("gzip-in-place", "gzip logs/*", logs),
    ("curl", "curl -o out \(address)", server),
    ("curl-moved", "curl -L -o out \(address)/moved", server),
    ("ffmpeg-quiet", "ffmpeg -nostdin -v error -i in.mp4 out.mp4", video),
    ("wget", "wget -O out \(address)", server),
  ])
  func soDoesItsCountOrItsMeter(name: String, command: String, setUp: String) throws {
    expectTruePercent(
      in: try JobRecording.named(name, of: command, after: setUp, prints: true).replay().shown, within: 0.25)
  }

  @Test(arguments: [
    ("unknown-in-order", "/usr/bin/python3 reader.py order big", ["python3"]),
    ("loop", "sh -c 'for f in big big; do gzip -c $f; done'", ["gzip", "gzip"]),
    ("gzip-then-more", "sh -c 'gzip -c big; sleep 2'", ["gzip"]),
    ("more-then-gzip", "bash -c 'sleep 1; gzip -c big'", ["gzip"]),
    ("into-unknown", "sh -c 'cat big | (cat; sleep 1)'", ["cat"]),
    ("search", "sh -c 'cat big | grep -a -m 20000 .'", ["cat"]),
  ])
  func whatIsTrueOfAPartIsAStep(name: String, command: String, names: [String]) throws {
    let shown = try JobRecording.named(name, of: command).replay().shown
    #expect(
      shown.allSatisfy { $0.assessment.job?.share == nil } && steps(in: shown).map(\.name) == names,
      "\(steps(in: shown))")
    #expect(steps(in: shown).allSatisfy { $0.fractions == $0.fractions.sorted() && $0.fractions.count > 3 })
  }

  @Test(arguments: [
    (
      "tqdm", "/usr/bin/python3 -c 'import time, tqdm; [time.sleep(0.03) for _ in tqdm.trange(60, desc=\"Rows\")]'", "",
      ["Rows"]
    ),
    (
      "rich", "/usr/bin/python3 -c 'import time, rich.progress as p; [time.sleep(0.03) for _ in p.track(range(60))]'",
      "", ["Working"]
    ),
    ("7z", "7z a -mmt1 out.7z big deep", "", ["7z"]),
    ("parallel", "parallel --will-cite -j1 --bar 'sleep 0.1; :' ::: $(seq 20)", "", ["parallel"]),
    ("gcc", "gcc -O2 -c u*.c", sources, ["gcc"]),
    ("curl-twice", "curl -o a \(address) -o b \(address)", server, ["curl", "curl"]),
    ("checksums", "sha256sum -c sums", "truncate -s 400M a b; sha256sum a b > sums", ["sha256sum", "sha256sum"]),
    (
      "passes",
      "/usr/bin/python3 -c 'import time; [time.sleep(0.01) for f in [\"big\"] * 3 for f in [open(f, \"rb\")] for _ in iter(lambda: f.read(80000), b\"\")]' big",
      "", ["python3", "python3", "python3"]
    ),
    (
      "git-german",
      "env LOCPATH=. LC_ALL=de LANGUAGE=de git clone -u 'f() { git upload-pack \"$@\" | sheen pipe -qL 4M; }; f' --no-local . copy",
      german + "; git init -q; git add folder; git -c user.name=test -c user.email=test commit -qm Files",
      ["Empfange Objekte"]
    ),
  ])
  func anyToolsProgressIsReadOnTheFirstRun(name: String, command: String, setUp: String, names: [String]) throws {
    let shown = try JobRecording.named(name, of: command, after: setUp, prints: true).replay().shown
    #expect(
      shown.allSatisfy { $0.assessment.job?.share == nil } && steps(in: shown).map(\.name) == names,
      "\(steps(in: shown))")
    #expect(
      steps(in: shown).allSatisfy { $0.fractions == $0.fractions.sorted() && $0.fractions.last ?? 0 > 0.6 },
      "\(steps(in: shown))")
  }

  private static func tests(_ groups: (count: Int, seconds: Double)...) -> String {
    groups.enumerated().map { index, group in
      "printf 'import pytest, time\\n@pytest.mark.parametrize(\"n\", range(\(group.count)))\\ndef test(n): time.sleep(\(group.seconds))' > test_\(index).py"
    }.joined(separator: "; ")
  }

  @Test(arguments: [
    ("pytest-quick-first", "/usr/bin/python3 -m pytest", tests((150, 0.002), (10, 0.4))),
    ("pytest-quick-last", "/usr/bin/python3 -m pytest -v", tests((10, 0.4), (150, 0))),
    ("cmake-rebuild", "cmake --build made", project + "; cmake --build made; touch u1?.c"),
    ("make-rebuild", "make -C made", project + "; cmake --build made; touch u1?.c"),
  ])
  func aCountThatDoesNotTellTheTimeIsNeverFarAheadAndEndsAsAStep(name: String, command: String, setUp: String) throws {
    let shown = try JobRecording.named(name, of: command, after: setUp, prints: true).replay().shown
    #expect(shown.allSatisfy { $0.assessment.job?.share ?? 0 < $0.gone + 0.25 })
    #expect(shown.last?.assessment.job?.share == nil && !steps(in: shown).isEmpty, "\(steps(in: shown))")
  }

  @Test(arguments: [
    ("reverse", "reverse"), ("trim", "trim=duration=4,scale=1920:-1"),
    ("palette", "split[a][b];[a]palettegen[p];[b][p]paletteuse"),
  ])
  func aQuietFFmpegThatGathersOrCutsItsFramesGivesTheJobNoPercent(name: String, graph: String) throws {
    let recording = try JobRecording.named(
      "ffmpeg-quiet-\(name)", of: "ffmpeg -nostdin -v error -i cut.mp4 -vf '\(graph)' out.gif",
      after: Self.video + "; ffmpeg -v error -i in.mp4 -t 6 -c copy cut.mp4", prints: true)
    #expect(recording.replay().shown.allSatisfy { $0.assessment.job?.share == nil })
  }

  @Test(arguments: [("alike", 600_000, true), ("unlike", 6_000_000, false)])
  func filesThatAreReadSideBySideGiveAPercentOnlyIfTheyKeepStep(name: String, lines: Int, hasPercent: Bool) throws {
    let shown = try JobRecording.named(
      "side-by-side-\(name)",
      of: "/usr/bin/python3 -c 'import sys; [print(a, b) for a, b in zip(*map(open, sys.argv[1:]))]' a b",
      after: "seq -w 600000 > a; seq -w \(lines) > b"
    ).replay().shown
    let gaps = shown.flatMap { gone, assessment in assessment.steps.compactMap(\.estimate.share).map { abs($0 - gone) }
    }
    #expect(hasPercent ? gaps.count > 10 && gaps.allSatisfy { $0 < 0.2 } : gaps.isEmpty, "\(gaps)")
  }

  @Test func theFileThatIsBeingReadIsFollowedThoughALargerIsOpen() throws {
    let recording = try JobRecording.named(
      "held-open",
      of: "/usr/bin/python3 -c 'import sys; [print(l, end=\"\") for f in [*map(open, sys.argv[1:])] for l in f]' a b",
      after: "seq -w 500000 > a; seq -w 800000 > b")
    let steps = recording.replay().shown.flatMap(\.assessment.steps).map(\.estimate).filter { $0.share != nil }
    #expect(
      steps.first?.message == "a" && steps.last?.message == "b"
        && steps.allSatisfy { $0.figure.total == 1_300_000 * 7 }, "\(steps)")
  }

  @Test func aCoarseButEvenCountIsTheJobs() throws {
    let files = Self.tests((1, 0.8), (1, 0.8), (1, 0.8), (1, 0.8), (1, 0.8), (1, 0.8))
    let recording = try JobRecording.named(
      "pytest-six-files", of: "/usr/bin/python3 -m pytest", after: files, prints: true)
    let (shown, explanation) = recording.replay()
    #expect(
      shown.allSatisfy { $0.gone < 0.5 || $0.assessment.job?.share != nil } && explanation.count == 1, "\(explanation)")
  }

  @Test func aPercentThatWasWithdrawnIsExplained() throws {
    let recording = try JobRecording.named(
      "pytest-slow-last", of: "/usr/bin/python3 -m pytest -v", after: Self.tests((20, 0.12), (1, 6)), prints: true)
    let (shown, explanation) = recording.replay()
    #expect(
      shown.allSatisfy { $0.gone < 0.6 || $0.assessment.job?.share == nil }
        && explanation.last?.contains("withdrawn") == true)
  }

  @Test func soIsReadingThatEndsAtAFind() throws {
    let recording = try JobRecording.named(
      "tar-finding", of: "tar -xOf all.tbz --occurrence big", after: "tar -cjf all.tbz big folder deep")
    let shown = recording.replay().shown
    #expect(shown.allSatisfy { $0.assessment.job?.share == nil } && steps(in: shown).map(\.name) == ["bzip2"])
  }

  @Test func theReadingBeforeTheWorkIsOnlyAStep() throws {
    let shown = try JobRecording.named("unknown-hoarding", of: "/usr/bin/python3 reader.py hoard big").replay().shown
    #expect(shown.allSatisfy { $0.assessment.job?.share == nil } && steps(in: shown).map(\.name) == ["python3"])
  }

  @Test(arguments: [
    ("unknown-seeking", "/usr/bin/python3 reader.py about big", "not seen to read"),
    ("unknown-idle", "/usr/bin/python3 reader.py idle big", "not seen to read"),
    ("sort", "sort big", "nor to print a figure that rose"),
    ("rsync-checking", "rsync -ac --bwlimit=4M folder copy", "only a part"),
    ("zstd", "zstd -q -19 -c big", "far ahead"), ("tar-excluding", "tar --exclude 'a*' -c folder", "only a part"),
  ])
  func noFigureIsBetterThanAFalseOne(name: String, command: String, reason: String) throws {
    let (shown, explanation) = try JobRecording.named(name, of: command).replay()
    #expect(shown.allSatisfy { $0.assessment.job?.share == nil } && steps(in: shown).isEmpty)
    #expect(explanation[0].hasPrefix("the job had no percent") && explanation[0].contains(reason), "\(explanation)")
  }

  @Test(arguments: [
    ("tar-into-xz", "tar -cf out -I 'xz -T2 -3' rows", "seq 3500000 > rows", "far ahead"),
    ("pipeline-into-xz", "sh -c 'tar -c rows | xz -T2 -3 > out'", "seq 3500000 > rows", "far ahead"),
    ("tar-into-zstd", "tar -cf out -I 'zstd -12' rows", "mkdir rows; seq 5000000 | split -b 1M - rows/", "far ahead"),
    (
      "cp-lopsided", "cp -r mixed copy",
      "mkdir mixed; seq 40000 | split -l 1 -a 4 - mixed/; cat big big big > mixed/big", "small files"
    ),
    ("gzip-rotated", "gzip -r logs", rotated, "both compressed"),
    ("gzip-rotated-named", "gzip logs/*", rotated, "both compressed"),
    (
      "gzip-again", "gzip -k logs/a?", logs + "; head -c 36M /dev/urandom | base64 > logs/az; touch logs/az.gz",
      "there already"
    ),
    ("xz-in-blocks", "xz -T2 -1e -k rows", "seq 2000000 > rows", "far ahead"),
    ("zip-storing", "zip -qr all.zip logs", rotated + "; mv logs/old.gz logs/old.zip", "both compressed"),
  ])
  func bytesThatDoNotTellTheTimeGiveNoPercent(name: String, command: String, setUp: String, reason: String) throws {
    let (shown, explanation) = try JobRecording.named(name, of: command, after: setUp, prints: true).replay()
    #expect(shown.allSatisfy { $0.assessment.job?.share == nil } && steps(in: shown).isEmpty)
    #expect(explanation[0].contains(reason), "\(explanation)")
  }

  @Test(arguments: [
    ("curl-silent", "curl -fsSL -o out \(address)"), ("wget-silent", "wget -qO out \(address)"),
  ])
  func aSilentTransferShowsItsBytesAndWithATotalAPercent(name: String, command: String) throws {
    let recording = try JobRecording.named(name, of: command, after: Self.server, prints: true)
    let last = try #require(recording.replay().shown.last?.assessment.job?.figure)
    #expect((2_800_000...3_001_000).contains(last.count) && last.total == nil && last.unit == .bytes)
    expectTruePercent(in: recording.replay(totalBytes: 3_000_000).shown)
  }

  @Test(arguments: [
    ("pv-splicing", "sh -c 'head -c 40M /dev/zero | pv -qL 20M > out'"),
    ("pv-splicing-step", "sh -c 'head -c 40M /dev/zero | pv -qL 20M > out; true'"),
  ])
  func writesThatTheSystemMissesGiveNoCount(name: String, command: String) throws {
    let shown = try JobRecording.named(name, of: command, prints: true).replay().shown.map(\.assessment)
    #expect(shown.allSatisfy { $0.job == nil && $0.steps.isEmpty }, "\(shown)")
  }

  @Test func aFileThatIsGivenItsSizeFirstStillShowsItsBytes() throws {
    let script = """
      import os, time; f = open("out", "wb", 0); time.sleep(0.3); os.truncate("out", 1 << 30)
      for _ in range(40): f.write(bytes(100_000)); time.sleep(0.05)
      """
    let recording = try JobRecording.named("preallocated", of: "/usr/bin/python3 -c '\(script)'", prints: true)
    #expect((3_700_000...4_001_000).contains(recording.replay().shown.last?.assessment.job?.figure.count ?? 0))
  }

  @Test func anArchiveThatIsAddedToIsNoInput() throws {
    let recording = try JobRecording.named(
      "zip-again", of: "zip -qr old.zip more",
      after: "mkdir more; head -c 60M /dev/urandom | split -b 1M - more/; zip -qr old.zip more")
    expectTruePercent(in: recording.replay().shown)
  }

  @Test func aDownloadThatPausesStandsStill() throws {
    let recording = try JobRecording.named(
      "wget-paused", of: "wget -O out \(Self.address)/half",
      after: Self.server + "; (sleep 4; touch go) > /dev/null 2>&1 &", prints: true)
    let counts = recording.replay().shown.filter { (0.4...0.9).contains($0.gone) }.map {
      $0.assessment.job?.figure.count
    }
    #expect(Set(counts).count == 1 && (990_000...1_010_000).contains(counts[0] ?? 0), "\(counts)")
  }

  @Test func aTransferIsCompleteThoughTheNextBeginsAtOnce() throws {
    let shown = try JobRecording.named(
      "curl-twice", of: "curl -o a \(Self.address) -o b \(Self.address)", after: Self.server, prints: true
    ).replay().shown.map(\.assessment)
    let first = try #require(shown.lazy.flatMap(\.steps).first { $0.estimate.share != nil }?.id)
    let lastSeen = try #require(shown.lastIndex { $0.steps.contains { $0.id == first } })
    #expect(shown[lastSeen].completedSteps[first] == nil && shown[lastSeen + 1].completedSteps[first]?.share == 1)
  }

  @Test func theStepOfAToolThatBreaksOffGoesWithIt() throws {
    let shown = try JobRecording.named(
      "curl-broken", of: "sh -c \"curl -m 1.5 -o out \(Self.address); sleep 2\"", after: Self.server, prints: true
    ).replay().shown
    #expect(
      steps(in: shown).map(\.name) == ["curl"] && shown.allSatisfy { $0.gone < 0.55 || $0.assessment.steps.isEmpty })
  }

  @Test(arguments: [("script", "./check parta?"), ("script-named", "sh check parta?")])
  func aScriptIsNoneOfItsItems(name: String, command: String) throws {
    let script =
      "printf '#!/bin/sh\\nfor f; do tail -f $f > /dev/null & sleep 0.5; kill $!; done' > check; chmod +x check"
    let shown = try JobRecording.named(name, of: command, after: script).replay().shown
    let figures = shown.flatMap(\.assessment.steps).map(\.estimate).filter { $0.source == .arguments }
    #expect(
      Set(figures.map { "\($0.figure.count)/\($0.figure.total ?? 0) \($0.message)" }) == ["2/4 partac", "3/4 partad"])
  }

  @Test func whatACopiersHelpersReadIsNotCountedAtItsEnd() throws {
    let recording = try JobRecording.named("rsync", of: "rsync -a --bwlimit=4M folder copy")
    recording.collectHelpers()
    let last = try #require(recording.replay().shown.last?.assessment.job?.figure)
    #expect(last.fraction ?? 0 > 0.9 && (7 << 20...8 << 20).contains(last.count), "\(last)")
  }

  @Test func severalTransfersAddUp() throws {
    let shown = try JobRecording.named(
      "wget-twice", of: "wget -O out \(Self.address) \(Self.address)", after: Self.server, prints: true
    ).replay().shown
    let counts = shown.compactMap { $0.assessment.job?.figure.count }
    #expect(counts == counts.sorted() && (5_500_000...6_010_000).contains(counts.last ?? 0), "\(counts)")
  }

  @Test func theMessageNamesTheCurrentFile() throws {
    let jobs = try JobRecording.named("gzip-parts", of: "gzip -c parta?").replay().shown.compactMap(\.assessment.job)
    #expect(Set(jobs.filter { (0.52...0.73).contains($0.share ?? 0) }.map(\.message)) == ["partac"])
  }
}
