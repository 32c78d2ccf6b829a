import SheenFoundation
import SheenProgress

// An app that runs its arguments under a bar. Puppet does without Foundation.
try await ProgressBar(label: "launched").run(Array(CommandLine.arguments.dropFirst()))
