import KeepFitCore
import Testing

extension Caller {
  func report(_ kind: Report.Kind, _ id: some CustomStringConvertible) async throws {
    let subject = Report.Subject(kind: kind, id: try Slug(validating: id.description))
    try await call(ReportEndpoints.make, .init(subject, reason: .spam))
  }

  @discardableResult
  func settleFirstReport(_ outcome: Report.Outcome) async throws -> Report {
    let queue = try await reportQueue
    let report = try #require(queue.first)
    try await call(ReportEndpoints.settle, report.id, .init(outcome))
    return report
  }

  /// The reports that wait for this moderator.
  var reportQueue: [Report] {
    get async throws { try await call(ReportEndpoints.list, .init()).items }
  }

  @discardableResult
  func addPhoto(for audience: Audience, caption: Line? = nil) async throws -> Photo {
    try await call(
      PersonEndpoints.addPhoto, .init(pictureId: upload(), caption: caption, audience: audience))
  }
}
