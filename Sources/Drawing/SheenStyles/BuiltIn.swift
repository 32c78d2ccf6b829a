import SheenKit

extension StyleRegistry {
  /// The styles that come with sheen.
  public static let builtIn: StyleRegistry = .init([
    StyleDefinition(Retro()), StyleDefinition(Slim()), StyleDefinition(Blocks()), StyleDefinition(Rainbow()),
    StyleDefinition(Zip()), StyleDefinition(Segments()), StyleDefinition(Stripes()), StyleDefinition(Water()),
    StyleDefinition(Meteor()), StyleDefinition(Fire()), StyleDefinition(Equalizer()), StyleDefinition(Muncher()),
    StyleDefinition(Battery()), StyleDefinition(Braille()), StyleDefinition(Classic()), StyleDefinition(Teletype()),
    StyleDefinition(Spinner()), StyleDefinition(Line()), StyleDefinition(Ring()), StyleDefinition(Arc()),
    StyleDefinition(Trace()), StyleDefinition(Morph()), StyleDefinition(Download()), StyleDefinition(Record()),
    StyleDefinition(Spotlight()), StyleDefinition(Logo()), StyleDefinition(Skin()),
  ])
}

extension Style where Self == Retro { public static var retro: Retro { Retro() } }
extension Style where Self == Slim { public static var slim: Slim { Slim() } }
extension Style where Self == Blocks { public static var blocks: Blocks { Blocks() } }
extension Style where Self == Rainbow { public static var rainbow: Rainbow { Rainbow() } }
extension Style where Self == Zip { public static var zip: Zip { Zip() } }
extension Style where Self == Segments { public static var segments: Segments { Segments() } }
extension Style where Self == Stripes { public static var stripes: Stripes { Stripes() } }
extension Style where Self == Water { public static var water: Water { Water() } }
extension Style where Self == Meteor { public static var meteor: Meteor { Meteor() } }
extension Style where Self == Fire { public static var fire: Fire { Fire() } }
extension Style where Self == Equalizer { public static var equalizer: Equalizer { Equalizer() } }
extension Style where Self == Muncher { public static var muncher: Muncher { Muncher() } }
extension Style where Self == Battery { public static var battery: Battery { Battery() } }
extension Style where Self == Braille { public static var braille: Braille { Braille() } }
extension Style where Self == Classic { public static var classic: Classic { Classic() } }
extension Style where Self == Teletype { public static var ascii: Teletype { Teletype() } }
extension Style where Self == Spinner { public static var spinner: Spinner { Spinner() } }
extension Style where Self == Line { public static var line: Line { Line() } }
extension Style where Self == Ring { public static var ring: Ring { Ring() } }
extension Style where Self == Arc { public static var arc: Arc { Arc() } }
extension Style where Self == Trace { public static var path: Trace { Trace() } }
extension Style where Self == Morph { public static var morph: Morph { Morph() } }
extension Style where Self == Download { public static var download: Download { Download() } }
extension Style where Self == Record { public static var record: Record { Record() } }
extension Style where Self == Spotlight { public static var spotlight: Spotlight { Spotlight() } }

extension Style where Self == Logo { public static var logo: Logo { Logo() } }
extension Style where Self == Skin { public static var skin: Skin { Skin() } }
