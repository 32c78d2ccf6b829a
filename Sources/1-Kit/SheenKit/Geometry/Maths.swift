// The C library's functions that styles draw with, so that importing SheenKit is enough on every system.
#if canImport(Darwin)
  @_exported import func Darwin.atan2
  @_exported import func Darwin.cos
  @_exported import func Darwin.erfc
  @_exported import func Darwin.exp
  @_exported import func Darwin.log
  @_exported import func Darwin.pow
  @_exported import func Darwin.sin
  @_exported import func Darwin.tan
#else
  @_exported import func Glibc.atan2
  @_exported import func Glibc.cos
  @_exported import func Glibc.erfc
  @_exported import func Glibc.exp
  @_exported import func Glibc.log
  @_exported import func Glibc.pow
  @_exported import func Glibc.sin
  @_exported import func Glibc.tan
#endif
