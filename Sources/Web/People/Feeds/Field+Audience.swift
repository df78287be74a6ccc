import HTML
import KeepFitCore

extension Field {
  /// The choice of who sees something, with what "Followers" comes to.
  static func audience(_ label: String, _ chosen: Audience, _ sharing: TrainingSnapshot.Sharing)
    -> HTML
  {
    let followers =
      sharing.approvesFollowers
      ? "You approve each new follower."
      : "Anyone can become your follower, unless you turn on approval in your profile."
    let community = sharing.hasCampus ? "" : " The community is everyone who is in no campus."
    return Field(
      "audience", label, hint: "\(followers)\(community) Body weight and calories are never shown."
    ).select(chosen) { $0.label(sharing) }
  }
}

extension Audience {
  /// What a member calls this audience of something of their own.
  func label(for member: Member) -> String {
    label(hasCampus: member.viewer.standing != .community)
  }

  func label(_ sharing: TrainingSnapshot.Sharing) -> String { label(hasCampus: sharing.hasCampus) }

  private func label(hasCampus: Bool) -> String {
    switch self {
    case .private: "Only me"
    case .followers: "Followers"
    case .campus: hasCampus ? "My campus" : "The community"
    case .everyone: "Everyone"
    }
  }
}
