import SheenKit

extension InkMap {
  /// Its outline in its own pixels, and that of any pale areas, as the second tone of an icon has.
  func traced() -> [Shape.Part] {
    let paleRange: ClosedRange<Float> = 0.1...0.7
    let pale = levels.filter(paleRange.contains)
    let isTwoTone = pale.count * 10 > levels.count { $0 >= paleRange.lowerBound }
    func part(above level: Float, opacity: Float) -> Shape.Part {
      Shape.Part(
        path: Path(loops: Tracer(levels, width: width, level: level).loops), fill: .evenOdd, opacity: Double(opacity))
    }
    let paleParts = isTwoTone ? [part(above: paleRange.lowerBound, opacity: pale.reduce(0, +) / Float(pale.count))] : []
    return (paleParts + [part(above: isTwoTone ? paleRange.upperBound : 0.5, opacity: 1)]).filter {
      !$0.path.elements.isEmpty
    }
  }
}
