import HTTP
import KeepFitCore
import Services

extension Router {
  mutating func addEvents(_ services: Services) {
    add(EventEndpoints.stream) { call in
      let stream = EventStream()
      try await services.events.add(stream, hearing: call.input.kinds, for: call.viewer)
      return stream.response
    }
  }
}

/// Server-Sent Events, each named by its kind.
private final class EventStream: Events.Listener {
  private let body = BodyStream()

  init() { body.write("retry: 2000\n\n") }

  var response: Response {
    // The second header stops nginx from holding events back.
    var response = Response(headers: [
      "Content-Type": "text/event-stream", "X-Accel-Buffering": "no",
    ])
    response.stream = body
    return response
  }

  var isOpen: Bool { body.isOpen }

  func hear(_ event: Event, written: Encoded<Event>) {
    body.write("event: \(event.kind.rawValue)\ndata: \(written.json)\n\n")
  }

  func beat() { body.write(":\n\n") }

  func finish() { body.finish() }
}
