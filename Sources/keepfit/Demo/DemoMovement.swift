import Foundation

/// An exercise for a stick figure, which goes to and fro between two poses.
struct DemoMovement {
  /// A place in a square of 200, whose floor is at 190.
  private typealias Joint = SIMD2<Double>

  private struct Pose {
    /// The head, the shoulders and the hips.
    let trunk: [Joint]
    /// An elbow and a hand each.
    let arms: [[Joint]]
    /// A knee and a foot each.
    let legs: [[Joint]]
  }

  private let start: Pose
  private let end: Pose
  private var hasBarbell = false
  /// An SVG path of what the figure rests on.
  private var furniture = ""

  /// Two partners who face each other, as SVG, a fraction of the way through one repetition.
  func picture(at fraction: Double, on colour: String) -> String {
    let figure = figure(at: (1 - cos(2 * .pi * fraction)) / 2, on: colour)
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="480" height="270">
        <path d="M0 0h480v270H0z" fill="\(colour)"/>
        <path d="M0 226h480v44H0z" fill-opacity=".2"/>
        <g fill="none" stroke="#fff" stroke-width="13" stroke-linecap="round" stroke-linejoin="round">
          <g transform="translate(20 30)">\(figure)</g>
          <g transform="translate(460 30) scale(-1 1)">\(figure)</g>
        </g>
      </svg>
      """
  }

  private func figure(at progress: Double, on colour: String) -> String {
    func between(_ start: [Joint], _ end: [Joint]) -> [Joint] {
      zip(start, end).map { $0 + ($1 - $0) * progress }
    }
    func line(_ joints: [Joint]) -> String {
      "<path d=\"M\(joints.map { "\($0.x) \($0.y)" }.joined(separator: "L"))\"/>"
    }
    func disc(_ centre: Joint, _ style: String) -> String {
      "<circle cx=\"\(centre.x)\" cy=\"\(centre.y)\" \(style)/>"
    }
    let trunk = between(start.trunk, end.trunk)
    let (head, shoulders, hips) = (trunk[0], trunk[1], trunk[2])
    let arms = zip(start.arms, end.arms).map { [shoulders] + between($0, $1) }
    let legs = zip(start.legs, end.legs).map { [hips] + between($0, $1) }
    let plate = disc(arms[0][2], "r=\"17\" fill=\"\(colour)\" stroke=\"#ffd166\"")
    return "<path d=\"\(furniture)\" stroke-opacity=\".4\"/>"
      + ([[shoulders, hips]] + arms + legs).map(line).joined()
      + disc(head, "r=\"7\" fill=\"#fff\"") + (hasBarbell ? plate : "")
  }
}

extension DemoMovement {
  static let squat = DemoMovement(
    start: Pose(
      trunk: [[106, 28], [100, 54], [100, 112]], arms: [[[82, 78], [86, 52]]],
      legs: [[[102, 151], [100, 190]]]),
    end: Pose(
      trunk: [[122, 86], [106, 108], [70, 154]], arms: [[[82, 126], [92, 102]]],
      legs: [[[114, 153], [100, 190]]]),
    hasBarbell: true)

  static let benchPress = DemoMovement(
    start: Pose(
      trunk: [[34, 132], [60, 136], [118, 136]], arms: [[[62, 104], [62, 72]]],
      legs: [[[156, 146], [152, 190]]]),
    end: Pose(
      trunk: [[34, 132], [60, 136], [118, 136]], arms: [[[82, 146], [72, 106]]],
      legs: [[[156, 146], [152, 190]]]),
    hasBarbell: true, furniture: "M24 152h104M40 152v38M112 152v38")

  static let lunge = DemoMovement(
    start: Pose(
      trunk: [[100, 38], [100, 64], [100, 122]],
      arms: [[[78, 84], [58, 106]], [[122, 84], [142, 106]]],
      legs: [[[74, 156], [48, 190]], [[126, 156], [152, 190]]]),
    end: Pose(
      trunk: [[112, 58], [112, 84], [112, 142]],
      arms: [[[82, 84], [52, 84]], [[142, 84], [172, 84]]],
      legs: [[[80, 166], [48, 190]], [[152, 148], [152, 190]]]))

  static let breathing = DemoMovement(
    start: Pose(
      trunk: [[100, 94], [100, 120], [100, 176]],
      arms: [[[76, 140], [56, 160]], [[124, 140], [144, 160]]],
      legs: [[[56, 176], [108, 190]], [[144, 176], [92, 190]]]),
    end: Pose(
      trunk: [[100, 90], [100, 116], [100, 176]],
      arms: [[[66, 100], [56, 66]], [[134, 100], [144, 66]]],
      legs: [[[56, 176], [108, 190]], [[144, 176], [92, 190]]]))

  static let sprint = DemoMovement(
    start: Pose(
      trunk: [[122, 36], [112, 60], [96, 116]],
      arms: [[[134, 82], [158, 64]], [[80, 66], [66, 94]]],
      legs: [[[136, 126], [120, 164]], [[80, 154], [56, 190]]]),
    end: Pose(
      trunk: [[122, 36], [112, 60], [96, 116]],
      arms: [[[80, 66], [66, 94]], [[134, 82], [158, 64]]],
      legs: [[[80, 154], [56, 190]], [[136, 126], [120, 164]]]))

  static let reach = DemoMovement(
    start: Pose(
      trunk: [[100, 38], [100, 64], [100, 118]],
      arms: [[[70, 76], [42, 90]], [[130, 76], [158, 90]]],
      legs: [[[88, 154], [80, 190]], [[112, 154], [120, 190]]]),
    end: Pose(
      trunk: [[100, 38], [100, 64], [100, 118]],
      arms: [[[72, 46], [58, 16]], [[128, 46], [142, 16]]],
      legs: [[[88, 154], [80, 190]], [[112, 154], [120, 190]]]))
}
