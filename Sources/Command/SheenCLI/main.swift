import SheenKit
import SheenPlugins
import SheenSystem

ThisProcess.turnOffBacktraces()
ThisProcess.reserveClosedStreams()
InputFiles.startNoting()

do {
  try Command.root.dispatch(ThisProcess.arguments[...])
  leave(.success)
} catch {
  complain(error)
  leave(error is any InputError || error is SettingsError ? .exited(2) : .failure)
}
