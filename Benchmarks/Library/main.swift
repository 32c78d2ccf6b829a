// The measurements that need the library itself. `run.py` starts this on a pty and reads its standard output.
switch CommandLine.arguments.dropFirst().first {
case "counting": reportCounting()
case "children": reportChildren(CommandLine.arguments.last.flatMap(Int.init) ?? 0)
case "estimates": reportEstimates()
default: print("Usage: SheenBenchmarks counting|children COUNT|estimates")
}
