import SheenKit

extension StyleRegistry {
  /// The styles that come with sheen.
  public static let builtIn: StyleRegistry = .init([
    StyleDefinition(Retro()), StyleDefinition(Rainbow()), StyleDefinition(Zip()), StyleDefinition(Classic()),
    StyleDefinition(Spinner()), StyleDefinition(Line()), StyleDefinition(Ring()), StyleDefinition(Arc()),
    StyleDefinition(Trace()), StyleDefinition(Morph()), StyleDefinition(Download()), StyleDefinition(Record()),
    StyleDefinition(Spotlight()),
  ])
}

extension Style where Self == Retro { public static var retro: Retro { Retro() } }
extension Style where Self == Rainbow { public static var rainbow: Rainbow { Rainbow() } }
extension Style where Self == Zip { public static var zip: Zip { Zip() } }
extension Style where Self == Classic { public static var classic: Classic { Classic() } }
extension Style where Self == Spinner { public static var spinner: Spinner { Spinner() } }
extension Style where Self == Line { public static var line: Line { Line() } }
extension Style where Self == Ring { public static var ring: Ring { Ring() } }
extension Style where Self == Arc { public static var arc: Arc { Arc() } }
extension Style where Self == Trace { public static var path: Trace { Trace() } }
extension Style where Self == Morph { public static var morph: Morph { Morph() } }
extension Style where Self == Download { public static var download: Download { Download() } }
extension Style where Self == Record { public static var record: Record { Record() } }
extension Style where Self == Spotlight { public static var spotlight: Spotlight { Spotlight() } }
