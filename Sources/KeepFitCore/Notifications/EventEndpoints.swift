/// The live stream.
public enum EventEndpoints {
  public static let stream = Endpoint<Nothing, Event.Query, Nothing>(
    .get, "events", "Hear of changes, as Server-Sent Events", statuses: [200],
    file: .download(mediaType: "text/event-stream"))

  static let all: [any AnyEndpoint] = [stream]
}
