// The measurements that need the library itself. `run.py` starts this on a pty and reads its standard output.
switch CommandLine.arguments.dropFirst().first {
case "counting": reportCounting()
case "estimates": reportEstimates()
default: print("Usage: SheenBenchmarks counting|estimates")
}
