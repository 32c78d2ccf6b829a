import SheenJobs
import SheenSystem

extension Command {
  static let watch: Command = .init(
    name: "watch", operands: "[PID|NAME...]", operandCount: 0 ... .max,
    summary: "Put bars on processes that already run",
    details: [
      "With no name, it takes all the copiers that it knows, such as cp, dd, gzip and tar. PID:FD follows one open file. It ends when they have. It sees no exit status, so it claims no success."
    ],
    isLive: true, examples: ["sleep 0.5 & sheen watch $!"],
    run: { try ProcessWatch($0.operands.map(\.text), under: $0.jobBar($0.displayOptions())).run() })
}
