extension Sequence<UInt8> {
  /// A short name for these bytes, by 64-bit FNV-1a. It tells files apart, but does not withstand a forger.
  /// Install records hold these, so the method must stay as it is.
  package var fingerprint: String {
    let basis: UInt64 = 0xCBF2_9CE4_8422_2325
    let prime: UInt64 = 0x100_0000_01B3
    return String(reduce(basis) { ($0 ^ UInt64($1)) &* prime }, radix: 36)
  }
}
