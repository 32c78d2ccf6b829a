import SheenFonts
import SheenKit
import SheenPictures
import SheenSVG
import Testing

/// What is typed by hand of the libraries that are loaded late, against their headers.
struct HeaderTests {
  let sandbox = try! Sandbox()

  /// Prints a variable, or a function's parameters and result, as the calling convention sees them.
  private let preamble = """
    #include <cairo-svg.h>
    #include <fontconfig/fontconfig.h>
    #include <gdk-pixbuf/gdk-pixbuf.h>
    #include <lcms2.h>
    #include <librsvg/rsvg.h>
    #include <pango/pangocairo.h>
    #include <iostream>
    template <class T> std::string kind() {
      if constexpr (std::is_void_v<T>) return "void";
      else if constexpr (std::is_pointer_v<T>) return "pointer";
      else if constexpr (std::is_same_v<T, double>) return "double";
      else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) return "int" + std::to_string(8 * sizeof(T));
      else return "other";
    }
    template <class T> void show(const T *) { std::cout << kind<T>() << std::endl; }
    template <class R, class... A> void show(R (*)(A...)) { std::cout << (std::string() + ... + (kind<A>() + " ")) << kind<R>() << "\\n"; }

    """

  private func evaluate(_ statements: [String]) throws -> [String] {
    try sandbox.write("check.cc", preamble + "int main() {\n" + statements.joined(separator: "\n") + "\n}\n")
    return try sandbox.ok(
      "g++ -std=c++17 -w check.cc $(pkg-config --cflags pangocairo librsvg-2.0 lcms2 fontconfig) && ./a.out"
    ).lines
  }

  private func kinds(in type: Any.Type) -> String {
    if type == UnsafePointer<UInt32>.self { return "int32" }
    // Whatever stands in brackets within the list is a callback's, or what a pointer points to.
    var text = String(String(describing: type).trimmingPrefix("@convention(c) (")).replacing("->", with: "→")
    while text.contains(/<[^<>]*>/) { text.replace(/Optional<([^<>]*)>|<[^<>]*>/) { $0.1 ?? "" } }
    text.replace(/@convention\(c\) \([^)]*\) → (\w+|\(\))/, with: "Pointer")
    let names = text.replacing("→ ()", with: "Void").matches(of: /\w+/).map { String($0.0) }
    let known = [
      "Int32": "int32", "UInt32": "int32", "Int": "int64", "UInt": "int64", "Double": "double", "Void": "void",
    ]
    return names.map { $0.hasSuffix("Pointer") ? "pointer" : known[$0] ?? $0 }.joined(separator: " ")
  }

  private func useEveryLibrary() throws {
    try sandbox.write(
      "bare.svg",
      #"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/><image href="data:image/gif;base64,R0lGODlh"/></svg>"#
    )
    try sandbox.write(
      "make.py",
      """
      from PIL import Image, ImageCms, PngImagePlugin
      red, blue = Image.new('RGB', (4, 4), 'red'), Image.new('RGB', (4, 4), 'blue')
      red.save('profile.png', icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes())
      linear = PngImagePlugin.PngInfo(); linear.add(b'gAMA', (100000).to_bytes(4, 'big')); red.save('linear.png', pnginfo=linear)
      red.save('moving.gif', save_all=True, append_images=[blue], duration=50)
      """)
    try sandbox.ok("/usr/bin/python3 make.py")
    for name in ["bare.svg", "profile.png", "linear.png", "moving.gif"] { _ = try Picture(file: sandbox.path(name)) }
    _ = try (
      Shape(svgFile: sandbox.path("bare.svg")), Fonts.families(),
      Fonts.lines(of: "two words", font: Font(size: 9), width: 3)
    )
    _ = try TextLine("headers 🎉", anchor: Point(0, 0), font: Font(size: 9), color: .gray).outlined()
  }

  @Test func offsetsAndCodesAreThoseOfTheHeaders() throws {
    let values = try evaluate(HeaderFact.allCases.map { "std::cout << long(\($0.rawValue)) << std::endl;" })
    #expect(values.count == HeaderFact.allCases.count)
    for (fact, value) in zip(HeaderFact.allCases, values) { #expect("\(fact.value)" == value, "\(fact.rawValue)") }
  }

  @Test func everySignatureIsThatOfItsHeader() throws {
    try useEveryLibrary()
    let signatures = LateLibrary.signatures.withLock { $0 }.sorted { $0.key < $1.key }
    let named = try sandbox.ok(
      #"grep -rhoE '"((pango|cairo|rsvg|gdk|g)_|Fc|cms)\w*[a-zA-Z]"' $CHECKOUT/Sources/Drawing/Sheen{Fonts,Pictures} | tr -d '"'"#
    ).lines
    #expect(named.count > 60 && Set(named).subtracting(signatures.map(\.key)) == [])
    let declared = try evaluate(signatures.map { "show(decltype(&\($0.key))());" })
    for ((name, types), declaration) in zip(signatures, declared) {
      #expect(Set(types.values.map(kinds)) == [declaration], "\(name)")
    }
  }
}
