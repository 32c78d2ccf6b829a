import SheenDetection
import Testing

/// What the results that are already there tell of a job's work.
struct OutputsTests {
  let inputs = InputsTests()

  private static let skipping = "for f in in/*.txt; do o=out/${f#in/}; [ -f $o ] && continue; cp $f $o; done"

  /// Whether the job has a prediction after each of the changes.
  private func predictions(of script: String, after changes: [String]) throws -> [Bool] {
    try inputs.sandbox.ok("mkdir in; for i in $(seq 10 49); do seq 99 > in/$i.txt; done; echo '\(script)' > job.sh")
    var runs: [RunRecord] = []
    return try changes.map { change in
      try inputs.sandbox.ok(change + "; sleep 0.03")
      return try inputs.isPredicted(["sh", "job.sh"], doing: "sh job.sh", after: &runs)
    }
  }

  @Test(arguments: [
    (skipping, "out/%.txt"), ("mkdir -p new/a; cp -n in/* new/a || :", "new/a/%.txt"),
    ("for f in in/*.txt; do if [ ! -e $f.gz ]; then gzip -k $f; fi; done", "in/%.txt.gz"),
    ("seq 10 49 | while read n; do test -s $n.html || echo $n > $n.html; done", "%.html"),
  ])
  func aRunGuidesOnlyThoseThatHaveAsManyFilesToMake(script: String, results: String) throws {
    let (all, half) = ("rm " + results.replacing("%", with: "*"), "rm " + results.replacing("%", with: "[12]?"))
    let few = "rm " + results.replacing("%", with: "4[0-4]")
    let seen = try predictions(of: script, after: ["mkdir out", all, half, half, all, few])
    #expect(seen == [false, true, false, true, true, false])
  }

  @Test func aHalfRunIsNoGuideToAWholeOne() throws {
    let changes = ["mkdir out; cp in/[12]* out", "rm out/*", "rm out/[34]*"]
    #expect(try predictions(of: Self.skipping, after: changes) == [false, false, true])
  }

  @Test func aRunThatWasCutShortLeavesLessToDo() throws {
    func add(_ day: Int) -> String { "for i in 1 2 3 4; do seq 99 > in/\(day)-$i.txt; done" }
    let changes = ["mkdir out; cp in/* out; " + add(1), add(2), add(3), add(4) + "; cp in/4-[12].txt out", add(5)]
    #expect(try predictions(of: Self.skipping, after: changes).suffix(3) == [true, false, true])
  }

  @Test(arguments: [
    ("cat in/* > $(basename http://host/big.iso)", "rm -f big.iso", "cat in/[12]* > big.iso"),
    ("for f in in/*; do [ out/${f#in/} -nt $f ] || cp $f out; done", "touch in/*", "sleep 0.03; cp in/[12]* out"),
    ("for f in in/*; do grep -qs $f done.txt || echo $f >> done.txt; done", "rm -f done.txt", "ls in/[12]* > done.txt"),
  ])
  func aRunThatCarriesOnIsUnlikeWholeOnes(script: String, reset: String, half: String) throws {
    let changes = ["mkdir out", reset, reset, reset + "; " + half, reset]
    #expect(try predictions(of: script, after: changes) == [false, true, true, false, true])
  }

  @Test(arguments: [
    ("cat in/* >> all.log", [":", "date >> all.log", "seq 999 >> all.log"]),
    ("cat in/* > all.csv; cat day.csv", ["seq 1000 2000 > day.csv", "seq 1000 2100 > day.csv", ":"]),
    ("cp in/* out", ["mkdir out", "sh job.sh", "date >> out/10.txt"]),
    ("cp in/* out", ["mkdir out", ":", "rm out/[12]*", "rm out/*"]),
    ("rm -rf ./out\nmkdir out; cp in/* out/", [":", "rm out/[12]*", "rm out/1*"]),
    ("to=out\nrm -r $to\nmkdir $to; cp in/* $to", ["mkdir out", "rm out/[12]*", "rm out/1*"]),
    ("cat in/* > $(mktemp out/XXXXXX.all)", ["mkdir out", ":", ":", "rm out/*", ":"]),
    ("for i in 1 2 3; do cat in/* > $(mktemp out/XXXXXX.all); done", ["mkdir out", ":", "date > out/own.all", ":"]),
  ])
  func aJobThatPassesOverNothingKeepsItsPrediction(script: String, changes: [String]) throws {
    #expect(try predictions(of: script, after: changes).dropFirst().allSatisfy { $0 })
  }

  @Test(arguments: ["piles n:ab:4", "piles b:ab:4:4", "piles n:ab:-9223372036854775808:4", "piles n:ab:x:8"])
  func aDamagedPileIsRefused(row: String) {
    func runs(with row: String) -> [RunRecord]? { [RunRecord](text: "sheen runs 1\nrun 2\n\(row)\nend\n") }
    #expect(runs(with: "piles n:ab:4:8")?.text.contains("\npiles n:ab:4:8\n") == true && runs(with: row) == nil)
  }
}
