import SheenProgress

/// Stands in for a real transfer.
func download(_ name: String, bytes: Int) async throws {
  try await withProgressBar(total: bytes, style: Retro(color: .green), label: name, unit: .bytes) { bar in
    while bar.count < bytes {
      try await Task.sleep(for: .milliseconds(20))
      bar.advance(by: min(200_000, bytes - bar.count))
    }
    bar.print("Fetched \(name)")
  }
}

try await withThrowingDiscardingTaskGroup { group in
  for (name, megabytes) in [("kernel", 24), ("fonts", 9), ("manual", 15)] {
    group.addTask { try await download(name, bytes: megabytes << 20) }
  }
}
