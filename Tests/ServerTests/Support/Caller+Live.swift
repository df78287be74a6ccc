import KeepFitCore

extension Caller {
  /// Starts or schedules a session by a pasted link.
  @discardableResult
  func goLive(
    _ title: Title = "Morning mobility", for audience: Audience = .everyone,
    at startsAt: Instant? = nil, inClass classId: GymClass.ID? = nil
  ) async throws -> LiveSession {
    var draft = LiveSession.Draft(title: title, category: try Activity.ID(validating: "yoga"))
    draft.link = try SecureLink(validating: "https://meet.example.org/room")
    (draft.audience, draft.startsAt, draft.classId) = (audience, startsAt, classId)
    return try await call(LiveEndpoints.create, draft)
  }

  /// The titles and links of the notices about live sessions, newest first.
  var liveNotices: [String] {
    get async throws {
      try await call(NotificationEndpoints.list, .init()).items
        .filter { [.liveStarts, .liveReturns, .liveCancellations].contains($0.topic) }.map {
          "\($0.title) \($0.link)"
        }
    }
  }
}
