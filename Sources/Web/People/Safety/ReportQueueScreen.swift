import HTML
import KeepFitCore
import Services

/// The reports that are the member's to decide.
func reportQueueScreen(
  _ reports: Page<Report>, _ state: Report.Query.State, by entrance: ReportsEntrance,
  for member: Member, _ visit: Visit
) -> Screen {
  let campus = member.viewer.isServerAdmin && !entrance.isManage ? nil : member.viewer.campus
  let (path, label) = campus.map { ("/campuses/\($0)", "Manage") } ?? ("/admin", "Server admin")
  let (waiting, settled) = (entrance.waitingPath, entrance.settledPath)
  let none =
    state == .open
    ? emptyState(.report, "Nothing to look at", "You are told when a member reports something.")
    : emptyState(.report, "Nothing settled lately", "Settled reports are kept here for a while.")
  let cards = reports.items.map { reportCard($0, for: member) }
  return Screen(
    "Reports", tab: campus == nil ? .me : .campus,
    """
    \(heading("Reports", backTo: path, label))
    \(chips("Reports", ["Waiting": waiting, "Settled": settled], current: state == .open ? waiting : settled))
    \(cards.isEmpty ? none : #"<div class="columns cards">\#(cards)</div>"#)
    \(older(reports.next, from: visit, label: "More"))
    \(live(.reports, .standing))
    """)
}

private func reportCard(_ report: Report, for member: Member) -> HTML {
  let (author, reporter) = (report.exhibit.author, report.reporter)
  let time = report.madeAt.local(in: member.settings.timeZone)
  let outcome: HTML? = report.outcome.map {
    #"<span class="badge">\#($0.rawValue.sentence)</span>"#
  }
  let watch: HTML = #"<a href="/videos/\#(report.subject.id)">Watch the video</a>"#
  let wasRemoved = report.outcome == .removed || report.outcome == .suspended
  let isLifted = wasRemoved && report.subject.kind.isKeptPrivate && !report.keepsPrivate
  let lifted: HTML = #"<p class="hint">This decision no longer keeps it private.</p>"#
  return """
    <article class="card" data-key="\(report.id)">
      <div class="spread"><h2>\(report.reason.wording.sentence)</h2>\(outcome)</div>
      <p>\(report.subject.kind.noun.sentence) of <strong>\(author.name)</strong> (@\(author.username))</p>
      \(exhibitQuote(report.exhibit))
      \(if: report.subject.kind == .video && report.outcome == nil, watch)
      <p class="muted">
        Reported by \(reporter.name) (@\(reporter.username)),
        \(time.date.short(seenFrom: member.today)) at \(time.clock)\(if: !report.note.rawValue.isEmpty, ": “\(report.note)”")
      </p>
      \(if: report.outcome == nil, decisions(on: report))
      \(if: report.keepsPrivate, lifting(report))
      \(if: isLifted, lifted)
    </article>
    """
}

private func decisions(on report: Report) -> HTML {
  func button(_ text: String, _ outcome: Report.Outcome, asking question: String, _ result: String)
    -> HTML
  {
    Form(ReportEndpoints.settle, report.id, then: .refresh(saying: outcome.rawValue.sentence))
      .confirming(question, "\(result) Other reports of it are settled too.", button: text)
      .wrapping(
        """
        \(Field.hidden("outcome", outcome.rawValue))
        <button class="button\(if: outcome != .dismissed, " danger")">\(text)</button>
        """)
  }
  let (parts, name) = (report.subject.kind.parts, report.exhibit.author.name)
  let sequel =
    report.subject.kind.isKeptPrivate
    ? "They keep it as private, unless you lift that under Settled." : "This cannot be undone."
  let suspension =
    report.campusId == nil
    ? "they cannot sign in until you restore their account under Accounts."
    : "their membership lapses now. You can renew it on the Members page."
  return """
    <div class="actions">
      \(button("Dismiss", .dismissed, asking: "Dismiss this report?", "Nothing is removed."))
      \(button("Remove", .removed, asking: "Remove their \(parts)?", "They are told why, but not who reported it. \(sequel)"))
      \(button("Suspend", .suspended, asking: "Suspend \(name)?", "This removes their \(parts), and \(suspension)"))
    </div>
    """
}

private func lifting(_ report: Report) -> HTML {
  let (noun, name) = (report.subject.kind.noun, report.exhibit.author.name)
  let lift = Form(ReportEndpoints.lift, report.id, then: .refresh(saying: "Lifted")).confirming(
    "Lift the removal?", "\(name) is told, and can share the \(noun) again.", button: "Lift it")
  return """
    <p class="hint">\(name) keeps this \(noun), but cannot share it.</p>
    <div class="actions">\(lift.button("Lift the removal"))</div>
    """
}
