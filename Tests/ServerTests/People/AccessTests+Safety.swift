import KeepFitCore

extension AccessTests {
  /// The owner is the admin of `campus`, and the stranger is in another.
  func reportRows(in app: App, owner: Caller, campus: Campus) async throws -> [Row] {
    let rude = try await app.member("rude", in: campus)
    try await rude.call(PersonEndpoints.introduce, .init(bio: "Secret insult"))
    let id = try await rude.id
    try await owner.report(.workout, rude.share(with: .campus).id)
    let removal = try await owner.settleFirstReport(.removed).id.rawValue
    try await owner.report(.person, id)
    let report = try await owner.reportQueue.map(\.id.rawValue).joined()
    let draft = #"{"kind": "person", "id": "\#(id)", "reason": "spam"}"#
    return [
      Row("GET /report?kind=person&id={id}", id, 303, 404, 200),
      Row("GET /report/sent", "", 303, 200, 200),
      Row("GET /reports", "", 303, 403, 200),
      Row("POST /api/v1/reports", "", body: draft, 401, 404, 204),
      Row("GET /api/v1/reports", "", 401, 403, 200),
      Row(
        "PUT /api/v1/reports/{id}/outcome", report, body: #"{"outcome": "dismissed"}"#, 401, 403,
        204
      ),
      Row("DELETE /api/v1/reports/{id}/removal", removal, 401, 403, 204),
    ]
  }
}
