/// Live workouts.
public enum LiveEndpoints {
  /// An endpoint that does something to a session, and answers with it.
  public typealias Action = Endpoint<LiveSession.ID, Nothing, LiveSession>

  public static let providers = Endpoint<Nothing, Nothing, Page<LiveSession.Provider>>(
    .get, "live-providers", "List the providers that you can host with on this server")
  public static let list = Endpoint<Nothing, LiveSession.Query, Page<LiveSession>>(
    .get, "live", "List live and upcoming sessions")
  public static let create = Endpoint<Nothing, LiveSession.Draft, LiveSession>(
    .post, "live", "Start or schedule a session", statuses: [201])
  public static let read = Action(.get, "live/{id}", "Read a session")
  public static let change = Endpoint<LiveSession.ID, LiveSession.Changes, LiveSession>(
    .patch, "live/{id}", "Change a session of yours")
  public static let delete = Endpoint<LiveSession.ID, Nothing, Nothing>(
    .delete, "live/{id}", "End a session of yours, and delete it with its chat")

  public static let resume = Action(
    .post, "live/{id}/resume", "Say that your session by a link is on air, or is again")
  public static let pause = Action(
    .post, "live/{id}/pause", "Say that your session by a link has stopped for now")
  public static let end = Action(.post, "live/{id}/end", "End a session of yours")
  public static let hostLink = Endpoint<LiveSession.ID, Nothing, LiveSession.HostLink>(
    .post, "live/{id}/host-link", "Get a fresh link for leading a session that is held elsewhere")

  public static let wish = Action(
    .put, "live/{id}/wish", "Ask to be told when this session's host is next on air")
  public static let unwish = Action(.delete, "live/{id}/wish", "Take that back")

  public static let attend = Action(
    .put, "live/{id}/presence", "Count as a viewer for the next 75 seconds")
  public static let leave = Endpoint<LiveSession.ID, Nothing, Nothing>(
    .delete, "live/{id}/presence", "Stop counting as a viewer")
  public static let viewers = Endpoint<LiveSession.ID, PageQuery, Page<User>>(
    .get, "live/{id}/viewers",
    "List who is watching your session or, if it is held elsewhere, has opened it")
  public static let removed = Endpoint<LiveSession.ID, PageQuery, Page<User>>(
    .get, "live/{id}/removals", "List whom you have removed from your session")
  public static let remove = Endpoint<LiveSession.ID, LiveSession.Removal, Nothing>(
    .post, "live/{id}/removals", "Remove a viewer from your session")
  public static let readmit = Endpoint<LiveSession.ID, LiveSession.Removal, Nothing>(
    .delete, "live/{id}/removals", "Let a removed viewer back in")

  public static let messages = Endpoint<LiveSession.ID, PageQuery, Page<LiveMessage>>(
    .get, "live/{id}/messages", "Read a session's chat, newest first")
  public static let send = Endpoint<LiveMessage.ID, LiveMessage.Draft, LiveMessage>(
    .put, "live-messages/{id}", "Write in a session's chat; sending it again changes nothing",
    statuses: [200, 201])
  public static let deleteMessage = Endpoint<LiveMessage.ID, Nothing, Nothing>(
    .delete, "live-messages/{id}", "Delete a message of yours, or one in your session")

  static let all: [any AnyEndpoint] = [
    providers, list, create, read, change, delete, resume, pause, end, hostLink, wish, unwish,
    attend, leave, viewers, removed, remove, readmit, messages, send, deleteMessage,
  ]
}
