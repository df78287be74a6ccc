import Foundation
import HTTP
import KeepFitCore
import Testing

@testable import keepfit

/// Zoom's API on loopback, with two users. Anything that Zoom would not take fails the test.
final class StandInZoom: Sendable {
  struct Meeting {
    let user: String
    var topic: String
    var startTime: String
    var isRunning = false
  }

  struct Account {
    var meetings: [Int: Meeting] = [:]
    var lastId = 81_234_567_889
    /// The one token that is valid is named after this.
    var tokens = 0
    /// Answers to give first, in place of the API's own.
    var refusals: [Response] = []
    var calls: [String] = []
    var faults: [String] = []
  }

  private struct Details: Decodable {
    let topic: String?
    let startTime: String?
    let action: String?
  }

  static let settings = [
    "--zoom-account", "acc+1", "--zoom-client-id", "client", "--zoom-client-secret", "hunter2",
    "--zoom-secret-token", "signing", "--zoom-users", "one@gym.test, two@gym.test",
  ]

  let account = Locked(Account())

  /// In the order in which they were made.
  var meetings: [Meeting] {
    account.withLock { $0.meetings.sorted { $0.key < $1.key }.map(\.value) }
  }

  static func run(
    on backend: Backend, access: String? = nil, _ test: (App, StandInZoom) async throws -> Void
  ) async throws {
    let flags = settings + (access.map { ["--zoom-access", $0] } ?? [])
    try await StandInProvider.run(on: backend, as: .zoomURL, with: flags) { app, provider in
      let zoom = StandInZoom()
      provider.answer { request in zoom.account.withLock { answer(request, from: &$0) } }
      try await test(app, zoom)
      let faults = zoom.account.withLock { $0.faults }
      #expect(faults == [])
    }
  }

  /// The methods of the requests since the last time, with `token` for a request for one.
  func takeCalls() -> [String] { account.withLock { exchange(&$0.calls, with: []) } }

  func refuseNext(_ status: Int, code: Int = 0, headers: [String: String] = [:]) {
    var response = Self.reply(status, ["code": .number(Double(code)), "message": "Zoom’s words"])
    response.headers.merge(headers) { $1 }
    account.withLock { [response] in $0.refusals.append(response) }
  }

  private static func answer(_ request: Request, from account: inout Account) -> Response {
    let (authorization, path) = (request.headers["authorization"], request.path)
    if (request.method, path) == ("POST", "/oauth/token") {
      account.calls.append("token")
      account.tokens += 1
      if authorization != "Basic Y2xpZW50Omh1bnRlcjI="
        || request.body != Data("grant_type=account_credentials&account_id=acc%2B1".utf8)
      {
        account.faults.append("A bad request for a token")
      }
      return reply(200, ["access_token": "t\(account.tokens)", "expires_in": .number(3_600)])
    }
    account.calls.append(request.method)
    guard authorization == "Bearer t\(account.tokens)" else { return refusal(401, 124) }
    guard account.refusals.isEmpty else { return account.refusals.removeFirst() }
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    let details = try? decoder.decode(Details.self, from: request.body)
    if request.method == "POST", let user = path.wholeMatch(of: #//v2/users/(.+)/meetings/#)?.1,
      let topic = details?.topic, let start = details?.startTime
    {
      account.lastId += 1
      let meeting = Meeting(user: String(user), topic: topic, startTime: start)
      account.meetings[account.lastId] = meeting
      return reply(201, meeting, id: account.lastId)
    }
    let match = path.wholeMatch(of: #//v2/meetings/(\d+)(.*)/#)
    let id = match.flatMap { Int($0.1) } ?? 0
    if match != nil, account.meetings[id] == nil { return refusal(404, 3001) }
    switch (request.method, match?.2, account.meetings[id]) {
    case ("GET", ""?, let meeting?): return reply(200, meeting, id: id)
    case ("PATCH", ""?, let meeting?):
      account.meetings[id]?.topic = details?.topic ?? meeting.topic
      account.meetings[id]?.startTime = details?.startTime ?? meeting.startTime
    case ("PUT", "/status"?, _) where details?.action == "end":
      account.meetings[id]?.isRunning = false
    case ("DELETE", ""?, let meeting?):
      guard !meeting.isRunning else { return refusal(400, 3002) }
      account.meetings[id] = nil
    default: account.faults.append("\(request.method) \(path)")
    }
    return Response(status: 204)
  }

  private static func refusal(_ status: Int, _ code: Double) -> Response {
    reply(status, ["code": .number(code)])
  }

  private static func reply(_ status: Int, _ meeting: Meeting, id: Int) -> Response {
    reply(
      status,
      [
        "id": .number(Double(id)), "topic": .text(meeting.topic),
        "start_time": .text(meeting.startTime), "join_url": "https://zoom.test/j/\(id)",
        "start_url": "https://zoom.test/s/\(id)?zak=\(UUID().uuidString)",
      ])
  }

  private static func reply(_ status: Int, _ json: Schema) -> Response {
    Response(
      status: status, type: "application/json", body: (try? JSONEncoder().encode(json)) ?? Data())
  }
}
