import SheenKit
import SheenStyles
import Testing

struct SpellingTests {
  @Test func values() throws {
    for text in ["0.6", "60%", "3/5", " 60 % "] { #expect(try Spelling.value(text) == 0.6) }
    #expect(try Spelling.value("Unknown") == nil)
    #expect(complaint { try Spelling.value("60") as Any }.contains("write 60%"))
    for text in ["", "nan", "inf", "1/0", "-1", "101%", "0x1"] {
      #expect(throws: SpellingError.self) { try Spelling.value(text) }
    }
  }

  @Test func durationsAndAmounts() throws {
    #expect(
      try ["1.5", "1.5s", "300ms", "2m", "1:30", "1:02:03.5"].map { try Spelling.duration($0) } == [
        1.5, 1.5, 0.3, 120, 90, 3723.5,
      ])
    #expect(try ["1000", "10K", "1.5G", "2GiB"].map { try Spelling.amount($0) } == [1000, 10_240, 3 << 29, 2 << 30])
    for text in ["-1", "1:75", "1::2", "soon", "1e99"] {
      #expect(throws: SpellingError.self) { try Spelling.duration(text) }
    }
    for text in ["-1", "10X", "99999P", ""] { #expect(throws: SpellingError.self) { try Spelling.amount(text) } }
  }

  @Test func colours() throws {
    let spellings = [
      "Teal": "#008080", "#f80": "#ff8800", "f808": "#ff880088", "007AFF": "#007aff", "rgb(0, 122, 255)": "#007aff",
      "rgb(0 0 0 / 20%)": "#00000033", "transparent": "#00000000",
    ]
    for (text, hex) in spellings { #expect(try Color(parsing: text).description == hex) }
    #expect(complaint { try Color(parsing: "oragne") }.contains("did you mean 'orange'"))
    for text in ["#12345", "rgb(300,0,0)", "rgb(1,2)", ""] {
      #expect(throws: UnknownNameError.self) { try Color(parsing: text) }
    }
  }

  @Test func easingMatchesCSS() throws {
    for (name, middle) in ["ease-in": 0.3154, "easeOut": 0.6846, "EASE_IN_OUT": 0.5, "ease": 0.8024, "hold": 0] {
      let easing = try Easing(parsing: name)
      #expect(abs(easing(0.5) - middle) < 1e-4 && easing(0) == 0 && easing(1) == 1)
    }
  }

  @Test func optionsAreTypedAndIgnoreCase() throws {
    let named = try StyleRegistry.builtIn.style(
      named: "RAINBOW", options: ["Colors": "red,rgb(0,0,255)", "emit-period": "500ms"])
    let rainbow = try #require((named as? any StyleWrapper)?.base as? Rainbow)
    #expect(rainbow.colors == [Color(hex: 0xFF0000), Color(hex: 0x0000FF)] && rainbow.timing.period == 1)
    #expect(
      complaint { try StyleRegistry.builtIn.style(named: "retro", options: ["glare": "2"]) }.contains("use 0 to 1"))
  }

  @Test func aRegistryIsAValue() throws {
    var registry = StyleRegistry.builtIn
    registry.add(StyleDefinition(Retro(color: .orange)))
    #expect(try (registry.style(named: "retro") as? Retro)?.color == .orange)
    #expect(try (StyleRegistry.builtIn.style(named: "retro") as? Retro)?.color == .blue)
  }
}
