// The SDK for Swift plugins compiles the two as one module.
#if SWIFT_PACKAGE
  @_exported import SheenText
#endif
