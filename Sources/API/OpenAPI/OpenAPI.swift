import KeepFitCore

/// The OpenAPI 3.1 document, made from the same declarations as the router.
package enum OpenAPI {
  static let path = "/api/v1/openapi.json"

  /// Made when it is first asked for, as that would be a quarter of the time that starting takes.
  package static let document = Result { try makeDocument() }

  private static let serverFeature = "Server"

  private static func makeDocument() throws -> Schema {
    let recorder = SchemaRecorder()
    var paths = [
      path: ["get": plainOperation("Read this document", at: path)],
      "/healthz": [
        "get": plainOperation("Check that the server and its database answer", at: "/healthz")
      ],
    ]
    for (feature, endpoints) in Endpoints.byFeature {
      for endpoint in endpoints {
        paths[endpoint.pattern, default: [:]][endpoint.method.rawValue.lowercased()] =
          try endpoint.operation(using: recorder).adding(["tags": [.text(feature)]])
      }
    }
    let problem: Schema = [
      "application/problem+json": ["schema": try recorder.record(Problem.self).schema]
    ]
    let features = Endpoints.byFeature.map(\.name) + [serverFeature]
    return [
      "openapi": "3.1.0",
      "info": [
        "title": "KeepFit", "version": "1",
        "description": "A server shows this document, with its conventions, at /api-docs.",
      ],
      "tags": .list(features.map { ["name": .text($0)] }),
      "security": [["token": []]],
      "paths": .object(paths.mapValues(Schema.object)),
      "components": [
        "schemas": .object(recorder.components),
        "responses": [
          // libmicrohttpd gives this answer itself, and cannot be told what to say.
          "TooLong": [
            "description": "The address and headers are over 32 KiB. The body is not JSON."
          ],
          "Refused": ["description": "Refused, with the reason", "content": problem],
          "Failed": [
            "description": "The server, or a service behind it, failed", "content": problem,
          ],
        ],
        "securitySchemes": [
          "token": bearer("A member’s token, from signing in or from Me → Sign-in and devices"),
          "doorToken": bearer("The token of one facility’s door counter"),
        ],
      ],
    ]
  }

  /// What any route may answer in place of its own replies.
  static let refusals: [String: Schema] = [
    "414": ["$ref": "#/components/responses/TooLong"],
    "431": ["$ref": "#/components/responses/TooLong"],
    "4XX": ["$ref": "#/components/responses/Refused"],
    "5XX": ["$ref": "#/components/responses/Failed"],
  ]

  /// `GET /api/v1/workouts/{id}/summary` is `getWorkoutsByIdSummary`, whatever the code calls it.
  static func operationID(_ method: Method, _ pattern: String) -> Schema {
    let words = pattern.trimmingPrefix("/api/v1").replacing("{", with: "by-")
      .split { !$0.isLetter && !$0.isNumber }
    return .text(
      method.rawValue.lowercased()
        + words.map { String($0).sentence }.joined())
  }

  private static func bearer(_ description: Schema) -> Schema {
    ["type": "http", "scheme": "bearer", "description": description]
  }

  /// A route about the server itself, which needs no sign-in.
  private static func plainOperation(_ summary: Schema, at path: String) -> Schema {
    let reply: Schema = [
      "description": "Done", "content": ["application/json": ["schema": ["type": "object"]]],
    ]
    return [
      "operationId": operationID(.get, path), "tags": [.text(serverFeature)], "summary": summary,
      "security": [], "responses": Schema.object(refusals).adding(["200": reply]),
    ]
  }
}
