import Foundation
import KeepFitCore

extension AccessTests {
  func transferRows(owner: Caller) async throws -> [Row] {
    let file = hevyFile(HevyRow(day: 1, "Secret import"))
    let report = try await owner.importing(file).id
    return [
      Row("GET /import", "", 303, 200, 200),
      Row("GET /export", "", 303, 200, 200),
      Row("POST /api/v1/imports", "", body: hevyFile(HevyRow(day: 2)), 401, 201, 201),
      Row("GET /api/v1/imports", "", 401, 200, 200),
      Row("GET /api/v1/imports/{id}", report, 401, 404, 200),
      Row("PUT /api/v1/me/exercise-matches", "", body: #"{"name": "Curl"}"#, 401, 204, 204),
      Row("GET /api/v1/me/archive", "", 401, 200, 200),
      Row("GET /api/v1/me/sets.csv", "", 401, 200, 200),
      Row("GET /api/v1/me/media.zip", "", 401, 200, 200),
      Row("DELETE /api/v1/imports/{id}", report, 401, 404, 204),
      Row("POST /api/v1/me/deletion", "", body: #"{"password": "a guess"}"#, 401, 403, 403),
    ]
  }
}
