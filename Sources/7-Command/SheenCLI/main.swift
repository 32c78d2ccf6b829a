import Glibc
import SheenKit
import SheenSystem

// A closed standard stream would otherwise be taken over by the next file that is opened. Opened the wrong way round,
// it still fails when it is used.
for stream: Int32 in 0...2 where fcntl(stream, F_GETFD) < 0 { _ = open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY) }

do {
  try Command.root.dispatch(Word.fromCommandLine)
  leave(.exited(0))
} catch {
  complain(error)
  leave(.exited(error is InputError ? 2 : 1))
}
