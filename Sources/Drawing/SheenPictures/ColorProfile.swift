import SheenFonts
import SheenKit

/// What the numbers of a picture's pixels mean, where that is not sRGB.
enum ColorMeaning {
  case profile([UInt8])
  /// The x and y of white, red, green and blue. A nil `gamma` is sRGB's curve.
  case space(points: [Double], gamma: Double?)

  private static let sRGB: [Double] = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06]

  /// Nil if it is as good as sRGB.
  init?(points: [Double]?, gamma: Double?) {
    let hasUsualCurve = abs((gamma ?? 2.2) - 2.2) < 0.05
    if hasUsualCurve && zip(points ?? Self.sRGB, Self.sRGB).allSatisfy({ abs($0 - $1) < 0.002 }) { return nil }
    self = .space(points: points ?? Self.sRGB, gamma: gamma)
  }

  /// From the codes of ITU-T H.273.
  init?(primaries: Int, transfer: Int) throws(PictureError) {
    let white = Array(Self.sRGB[..<2])
    let gamuts = [
      1: Self.sRGB, 9: white + [0.708, 0.292, 0.17, 0.797, 0.131, 0.046],
      12: white + [0.68, 0.32, 0.265, 0.69, 0.15, 0.06],
    ]
    let (linear, usualCurves) = (8, [1, 4, 6, 13, 14, 15])
    guard let points = gamuts[primaries], transfer == linear || usualCurves.contains(transfer) else {
      throw .unusableColors(reason: "it is in HDR, or in a rare colour space")
    }
    self.init(points: points, gamma: transfer == linear ? 1 : nil)
  }
}

/// Turns a picture's colours into sRGB, with LittleCMS.
final class ColorConverter {
  private typealias Pointer = LateLibrary.Pointer
  private typealias Action = @convention(c) (Pointer) -> Void

  /// LittleCMS's codes for how pixels lie in memory.
  private static let layout: (rgba: UInt32, grey: UInt32) = (
    UInt32(HeaderFact.pixelsRGBA.value), UInt32(HeaderFact.pixelsGrey.value)
  )
  private static let sRGBCurve: [Double] = [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]

  private let transform: Pointer
  let isGrey: Bool
  private let run: @convention(c) (Pointer, UnsafeRawPointer?, UnsafeMutableRawPointer?, UInt32) -> Void
  private let delete: Action

  init(from meaning: ColorMeaning) throws {
    let library = try LateLibrary("lcms2", version: 2, package: "liblcms2-2")
    run = try library.function("cmsDoTransform")
    delete = try library.function("cmsDeleteTransform")
    let close: @convention(c) (Pointer) -> Int32 = try library.function("cmsCloseProfile")
    let make: @convention(c) (Pointer, UInt32, Pointer, UInt32, _ intent: UInt32, _ flags: UInt32) -> Pointer? =
      try library.function("cmsCreateTransform")
    let damaged = PictureError.unusableColors(reason: "its colour profile is damaged")
    guard let source = try Self.profile(for: meaning, library) else { throw damaged }
    defer { _ = close(source) }
    let code = try (library.function("cmsGetColorSpace") as @convention(c) (Pointer) -> UInt32)(source)
    let space = withUnsafeBytes(of: code.bigEndian) { String(decoding: $0, as: UTF8.self) }.trimmed
    guard ["RGB", "GRAY"].contains(space) else { throw PictureError.unusableColors(reason: "it is in \(space)") }
    isGrey = space == "GRAY"
    let target = try (library.function("cmsCreate_sRGBProfile") as @convention(c) () -> Pointer)()
    defer { _ = close(target) }
    guard let made = make(source, isGrey ? Self.layout.grey : Self.layout.rgba, target, Self.layout.rgba, 0, 0) else {
      throw damaged
    }
    transform = made
  }

  deinit { delete(transform) }

  /// Alpha is not multiplied in, and stays as it is.
  func convert(_ pixels: inout [SIMD4<UInt8>]) {
    let (originals, greys) = (pixels, isGrey ? pixels.map(\.x) : [])
    if isGrey {
      run(transform, greys, &pixels, UInt32(originals.count))
    } else {
      run(transform, originals, &pixels, UInt32(originals.count))
    }
  }

  private static func profile(for meaning: ColorMeaning, _ library: LateLibrary) throws(StyleError) -> Pointer? {
    switch meaning {
    case .profile(let bytes):
      let open: @convention(c) (UnsafeRawPointer?, UInt32) -> Pointer? = try library.function("cmsOpenProfileFromMem")
      return open(bytes, UInt32(bytes.count))
    case .space(let points, let gamma):
      let makeCurve: @convention(c) (Pointer?, _ kind: Int32, UnsafePointer<Double>) -> Pointer? =
        try library.function("cmsBuildParametricToneCurve")
      let freeCurve: Action = try library.function("cmsFreeToneCurve")
      let make: @convention(c) (UnsafePointer<Double>, UnsafePointer<Double>, UnsafePointer<Pointer>) -> Pointer? =
        try library.function("cmsCreateRGBProfile")
      guard let curve = makeCurve(nil, gamma == nil ? 4 : 1, gamma.map { [$0] } ?? sRGBCurve) else { return nil }
      defer { freeCurve(curve) }
      let xyY: [Double] = stride(from: 0, to: points.count, by: 2).flatMap { index -> [Double] in
        [points[index], points[index + 1], 1]
      }
      return make(Array(xyY[..<3]), Array(xyY[3...]), [curve, curve, curve])
    }
  }
}
