import HTML
import KeepFitCore
import Services

extension Field {
  /// The choice of who sees workouts, with what its answers come to.
  static func audience(_ label: String, _ chosen: Audience, _ sharing: TrainingSnapshot.Sharing)
    -> HTML
  {
    let followers =
      sharing.approvesFollowers
      ? "You approve each new follower."
      : "Anyone can become your follower, unless you turn on approval in your profile."
    let community =
      Circle(sharing) == .community ? " The community is everyone who is in no campus." : ""
    return Field(
      "audience", label, hint: "\(followers)\(community) Body weight and calories are never shown."
    ).audiences(chosen, sharing)
  }

  /// A menu of the audiences that differ for a member.
  func audiences(_ chosen: Audience, for member: Member) -> HTML {
    select(Circle(of: member).options(holding: chosen), chosen.rawValue)
  }

  func audiences(_ chosen: Audience, _ sharing: TrainingSnapshot.Sharing) -> HTML {
    select(Circle(sharing).options(holding: chosen), chosen.rawValue)
  }
}

extension Audience {
  /// What a member calls this audience of something of their own.
  func label(for member: Member) -> String { Circle(of: member).label(of: self) }

  func label(_ sharing: TrainingSnapshot.Sharing) -> String { Circle(sharing).label(of: self) }
}

/// Whom the audience `campus` reaches.
private enum Circle {
  case campus, community, wholeServer

  init(of member: Member) {
    let viewer = member.viewer
    self.init(hasCampus: viewer.standing != .community, serverHasCampus: viewer.serverHasCampus)
  }

  init(_ sharing: TrainingSnapshot.Sharing) {
    self.init(hasCampus: sharing.hasCampus, serverHasCampus: sharing.serverHasCampus)
  }

  private init(hasCampus: Bool, serverHasCampus: Bool) {
    self = hasCampus ? .campus : serverHasCampus ? .community : .wholeServer
  }

  /// Of two audiences that are the same, the chosen one stays, so that saving changes nothing.
  func options(holding chosen: Audience) -> [(value: String, label: String)] {
    let twin: Audience = chosen == .campus ? .everyone : .campus
    return Audience.allCases.filter { self != .wholeServer || $0 != twin }
      .map { (value: $0.rawValue, label: label(of: $0)) }
  }

  func label(of audience: Audience) -> String {
    switch (audience, self) {
    case (.private, _): "Only me"
    case (.followers, _): "Followers"
    case (.campus, .campus): "My campus"
    case (.campus, .community): "The community"
    case (.campus, .wholeServer), (.everyone, _): "Everyone"
    }
  }
}
