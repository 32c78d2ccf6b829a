import SheenSystem
import Testing

struct ProcessTreeTests {
  @Test func aKernelThatListsNoChildrenGivesTheSameTree() throws {
    let job = try ChildProcess(["sh", "-c", "sleep 60 & sh -c 'sleep 60 & sleep 60 & wait' & wait"])
    #expect(eventually { job.id.tree.count == 5 })
    let (listed, scanned) = (job.id.tree, job.id.scannedTree)
    for process in listed { process.send(.kill) }
    _ = job.wait()
    #expect(Set(scanned) == Set(listed) && scanned[0] == job.id)
  }
}
