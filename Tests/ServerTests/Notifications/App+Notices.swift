import Foundation
import Gateways
import KeepFitCore
import Services
import Testing

/// Stands in for the push services. The browser tests send to one over a socket, and decrypt.
final class PushRecorder: Pusher {
  private struct Message: Decodable {
    let title: String
  }

  /// What the next pushes are answered with, before they are accepted again.
  let answers = Locked<[PushOutcome]>([])
  private let sent = Locked<[String]>([])

  /// The pushes since the last call, each as `device: title`.
  func take() -> [String] {
    sent.withLock { sent in
      defer { sent = [] }
      return sent.sorted()
    }
  }

  func reaches(_ endpoint: String) -> Bool { endpoint.hasPrefix("https://push.test/") }

  func send(_ parcel: PushParcel, to recipient: PushRecipient, from sender: PushSender) throws
    -> PushOutcome
  {
    let title = try JSONDecoder().decode(Message.self, from: Data(parcel.content)).title
    let device = recipient.endpoint.replacing("https://push.test/", with: "")
    sent.withLock { $0.append("\(device): \(title)") }
    return answers.withLock { $0.isEmpty ? .accepted : $0.removeFirst() }
  }
}

extension PushSubscription {
  /// With the browser's keys of the example in RFC 8291.
  static func example(at endpoint: String) -> PushSubscription {
    PushSubscription(
      endpoint: .init(fitting: endpoint),
      p256dh:
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
      auth: "BTBZMqHH6r4Tts7J_aSIgg")
  }
}

extension App {
  static func runWithPushes(on backend: Backend, _ test: (App, PushRecorder) async throws -> Void)
    async throws
  {
    let recorder = PushRecorder()
    var gateways = Gateways()
    gateways.push = recorder
    try await run(on: backend, gateways: gateways) { try await test($0, recorder) }
  }

  @discardableResult
  func tell(_ members: [Caller], _ title: String, about topic: Notice.Topic = .classChanges)
    async throws -> Notice
  {
    var ids: [User.ID] = []
    for member in members { ids.append(try await member.id) }
    let notice = Notice(topic, title, "", link: "/", at: services.clock.now)
    try await services.inbox.tell(ids, of: notice)
    return notice
  }

  /// Moves the clock on, and runs the jobs that are then due.
  func runJobs(afterSeconds seconds: Int) async throws {
    clock.time.withLock { $0 = $0.adding(seconds: seconds) }
    try await services.jobs.runDue()
  }
}

extension Caller {
  var noticeTitles: [String] {
    get async throws {
      try await call(NotificationEndpoints.list, PageQuery()).items.map(\.title.rawValue)
    }
  }

  var pushDevices: [PushSetup.Device] {
    get async throws { try await call(NotificationEndpoints.push).devices }
  }

  func subscribe(as device: String) async throws {
    try await call(NotificationEndpoints.subscribe, .example(at: "https://push.test/\(device)"))
  }
}
