import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addReports() {
    let services = services
    show("/report") { visit, member in
      let subject: Report.Subject = try visit.query()
      let exhibit = try await services.reports.exhibit(of: subject, as: member.viewer)
      return try await services.reports.hasModerator(over: exhibit.author.id, for: member.viewer)
        ? reportScreen(subject, exhibit) : loneAdminScreen(exhibit.author)
    }
    show("/report/sent") { _, _ in
      let done: HTML = #"<a class="button primary" href="/">Go to Today</a>"#
      return Screen(
        "Report sent", tab: .campus, isNarrow: true,
        """
        \(heading("Report sent", under: "Thank you"))
        \(emptyState(.report, "An admin will look at it", "You will be told what they decide.", action: done))
        """)
    }
    show("/reports") { visit, member in
      let query: Report.Query = try visit.query()
      let reports = try await services.moderation.queue(query, as: member.viewer)
      let entrance: ReportsEntrance = try visit.query()
      return reportQueueScreen(reports, query.state ?? .open, by: entrance, for: member, visit)
    }
  }
}

/// The way to report something to those who moderate it.
func reportLink(_ kind: Report.Kind, _ id: some CustomStringConvertible) -> HTML {
  #"<a class="button quiet" href="/report?kind=\#(kind.rawValue)&amp;id=\#(id.description)">Report</a>"#
}

/// The page that the queue was opened from, and leads back to. A server's admin has two.
struct ReportsEntrance: Decodable {
  static let manage = ReportsEntrance(via: "manage")
  static let serverAdmin = ReportsEntrance(via: nil)

  let via: String?

  var isManage: Bool { via == Self.manage.via }
  var waitingPath: String { isManage ? "/reports?via=manage" : "/reports" }
  var settledPath: String { waitingPath + (isManage ? "&" : "?") + "state=settled" }
}

/// The way to a moderator's queue, with how many reports wait there.
func reportQueueCard(_ services: Services, on entrance: ReportsEntrance, for member: Member)
  async throws -> HTML?
{
  guard member.viewer.isModerator, member.viewer.features.contains(.community) else { return nil }
  let waiting = try await services.moderation.waiting(for: member.viewer)
  let detail = waiting == 0 ? "None waiting" : "\(waiting.grouped) waiting"
  return """
    <ul class="card list">\(linkRow(.report, "Reports", detail: detail, to: entrance.waitingPath))</ul>
    \(live(.reports))
    """
}
