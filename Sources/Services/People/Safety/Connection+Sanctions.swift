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

    try remove(report, at: now)
    guard outcome == .suspended else { return }

    if let campus = report.campusId {
      try suspendMembership(of: author, in: campus, by: admin, at: now)
    } else {
      try suspend(author, by: admin, at: now)
    }
  }

  /// Lets an author share something again, unless another decision also keeps it private.
  func liftRemoval(after report: Report, by admin: Viewer, at now: Instant) throws {
    let (subject, author) = (report.subject, report.exhibit.author.id)
    let lifted = try run(
      """
      DELETE FROM removals WHERE user_id = \(author)
        AND EXISTS (SELECT 1 FROM reports WHERE id = \(report.id) AND \(SQL.isRemovalByReport))
      """)
    guard lifted > 0 else { throw Problem.conflict("This report keeps nothing private.") }
    let noun = subject.kind.noun
    try audit(
      "Removal of their \(noun) lifted", about: author, in: report.campusId, by: admin, at: now)
    guard try !isRemoved(subject.kind, subject.id, from: author) else { return }
    let notice = Notice(
      .moderation, "You can share your \(noun) again",
      "An admin lifted its removal. It is private until you do.", link: subject.ownersPage, at: now)
    try notify([author], of: notice)
  }

  private func remove(_ report: Report, at now: Instant) throws {
    let (subject, author) = (report.subject, report.exhibit.author.id)
    try subject.kind.reportable.takeDown(subject.id.rawValue, in: self, at: now)
    var text = "It was reported for \(report.reason.wording)."
    if subject.kind.isKeptPrivate {
      try run(
        """
        INSERT INTO removals (user_id, kind, subject_id, removed_at)
        VALUES (\(author), \(subject.kind), \(subject.id), \(now)) ON CONFLICT DO NOTHING
        """)
      text += " You keep it, but it stays private unless an admin lifts that."
    }
    let notice = Notice(
      .moderation, "An admin removed your \(subject.kind.parts)", text, link: subject.ownersPage,
      at: now)
    try notify([author], of: notice)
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

extension Report.Subject {
  /// Where its author finds what is left of it after a removal.
  fileprivate var ownersPage: String {
    guard kind.isKeptPrivate else { return "/notifications" }
    return kind == .exercise ? "/train#/exercises/\(id)" : "/\(kind.rawValue)s/\(id)"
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
