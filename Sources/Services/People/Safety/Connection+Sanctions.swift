import KeepFitCore
import SQL

extension Connection {
  /// Does what a moderator decided, and logs it. Nothing here names the reporter or quotes them.
  func carryOut(_ outcome: Report.Outcome, of report: Report, by admin: Viewer, at now: Instant)
    throws
  {
    let (kind, author) = (report.subject.kind, report.exhibit.author.id)
    let action =
      outcome == .dismissed
      ? "Report of their \(kind.noun) dismissed" : "Reported \(kind.parts) removed"
    try audit(action, about: author, in: report.campusId, by: admin, at: now)
    guard outcome != .dismissed else { return }

    try kind.reportable.takeDown(report.subject.id.rawValue, in: self, at: now)
    let text = "It was reported for \(report.reason.wording)."
    try notify(
      [author],
      of: Notice(
        .moderation, "An admin removed your \(kind.parts)", text, link: "/notifications", at: now))
    guard outcome == .suspended else { return }

    if let campus = report.campusId {
      try suspendMembership(of: author, in: campus, by: admin, at: now)
    } else {
      try suspend(author, by: admin, at: now)
    }
  }

  /// Makes yesterday a membership's last day, so that it is renewed like any other that has lapsed.
  private func suspendMembership(
    of member: User.ID, in id: Campus.ID, by admin: Viewer, at now: Instant
  ) throws {
    try keepingAnAdmin(of: id) { campus in
      let lastDay = now.local(in: campus.timeZone).date.adding(days: -1)
      try run(
        """
        UPDATE memberships SET expires_on = \(lastDay), lapses_at = \(campus.lapse(after: lastDay))
        WHERE campus_id = \(id) AND user_id = \(member)
        """)
      try notify(
        [member],
        of: Notice(
          .membership, "Your membership of \(campus.name)", "An admin has suspended it.",
          link: "/campus", at: now))
    }
    try revokeInvitations(of: [member], to: id)
    try releaseBookings(of: [member], at: now)
    try endCheckIns(of: [member])
    try publish(Event(.standing), to: .member(member))
    try audit("Membership suspended", about: member, in: id, by: admin, at: now)
  }
}

extension Report.Kind {
  /// What goes when it is taken down.
  package var parts: String { self == .person ? "picture and bio" : noun }
}

extension Report.Reason {
  /// What it is called in a sentence.
  package var wording: String {
    switch self {
    case .harassment: "bullying or harassment"
    case .hate: "hate or threats"
    case .sexual: "nudity or sexual content"
    case .danger: "dangerous advice or self-harm"
    case .spam: "spam or impersonation"
    case .other: "something else"
    }
  }
}
