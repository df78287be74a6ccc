/// Reporting, and the queue of those who moderate.
public enum ReportEndpoints {
  public static let make = Endpoint<Nothing, Report.Draft, Nothing>(
    .post, "reports", "Report something that you can see. Its author is never told by whom")
  public static let list = Endpoint<Nothing, Report.Query, Page<Report>>(
    .get, "reports",
    "List the reports that are yours to decide, as a campus's or the server's admin"
  )
  public static let settle = Endpoint<Report.ID, Report.Decision, Nothing>(
    .put, "reports/{id}/outcome", "Settle a report, and the others in your queue of the same thing")
  public static let lift = Endpoint<Report.ID, Nothing, Nothing>(
    .delete, "reports/{id}/removal",
    "Let the author share a removed workout, routine, programme or exercise again")

  static let all: [any AnyEndpoint] = [make, list, settle, lift]
}
