import Foundation
import KeepFitCore
import SQL

/// Carries events from committed transactions, on any node, to the streams that are open on this one.
package final class Events: @unchecked Sendable {
  /// Where one open stream's events go.
  package protocol Listener: AnyObject, Sendable {
    var isOpen: Bool { get }

    func hear(_ event: Event, written: Encoded<Event>)
    /// Sends something that means nothing, which shows both ends whether the other is still there.
    func beat()
    func finish()
  }

  struct Message: Codable {
    let channels: [Channel]
    let event: Event
    let senders: [User.ID]
  }

  private struct Stream {
    let listener: any Listener
    /// A block ends the streams of both members, so this stays true for as long as it is open.
    let hiddenSenders: Set<User.ID>
    let openedAt: Instant
    let kinds: Set<Event.Kind>?

    func wants(_ news: News) -> Bool {
      kinds?.contains(news.event.kind) ?? true && hiddenSenders.isDisjoint(with: news.senders)
    }
  }

  private struct News: Hashable {
    let event: Event
    let senders: [User.ID]
  }

  private static let mostStreamsOfOneMember = 20
  /// A channel with more streams is told in rounds.
  private static let mostToldAtOnce = 200
  private static let beat = Duration.seconds(20)

  private let database: Database
  private let rounds = Rounds<Channel, News>()
  private let clock: WallClock
  /// Guards `streams` and `census`.
  private let lock = NSLock()
  private var streams: [Channel: [Stream]] = [:]
  private var census = StreamCensus()

  init(database: Database, clock: WallClock) throws {
    self.database = database
    self.clock = clock
    try database.listen { [weak self] in self?.hear($0) }
  }

  /// Adds a stream. Past the limit the member's oldest ends, as it is most likely a dead one.
  package func add(_ listener: any Listener, hearing kinds: Event.Kinds?, for viewer: Viewer)
    async throws
  {
    let stream = Stream(
      listener: listener,
      hiddenSenders: try await database.read { try $0.blocks(around: viewer.id) },
      openedAt: clock.now, kinds: kinds?.all.union([.standing]))
    lock.withLock {
      // Or each of a flood of streams would take longer than the last.
      streams[.member(viewer.id)]?.removeAll { !$0.listener.isOpen }
      for channel in [.member(viewer.id), viewer.circle, .everyone].compactMap(\.self) {
        streams[channel, default: []].append(stream)
      }
    }
    endSurplus(of: viewer.id)
    await report([.member(viewer.id)])
  }

  /// Keeps the streams alive and forgets the ended ones, until it is cancelled.
  package func tend() async {
    while (try? await Task.sleep(for: Self.beat)) != nil {
      lock.withLock {
        streams = streams.mapValues { $0.filter(\.listener.isOpen) }.filter { !$0.value.isEmpty }
        census.beginRound()
      }
      await everyListener.forEachAtEase { $0.beat() }
      await report(lock.withLock { Array(streams.keys) })
    }
  }

  private func endSurplus(of member: User.ID) {
    let (own, census) = lock.withLock { (streams[.member(member)] ?? [], self.census) }
    for (newer, stream) in own.filter(\.listener.isOpen).reversed().enumerated()
    where newer + census.count(of: member, after: stream.openedAt) >= Self.mostStreamsOfOneMember {
      stream.listener.finish()
    }
  }

  /// Tells the other nodes of those members who hold many streams here.
  private func report(_ channels: [Channel]) async {
    guard database.isShared else { return }
    for case .member(let member) in channels {
      let (own, node) = lock.withLock { (streams[.member(member)] ?? [], census.node) }
      let openings = own.filter(\.listener.isOpen).map(\.openedAt)
      guard openings.count > StreamCensus.unreported else { continue }
      let report = StreamCensus.Report(node: node, member: member, openings: openings)
      try? await database.write { try $0.announce(Encoded(report).json) }
    }
  }

  private var everyListener: [any Listener] {
    lock.withLock { streams[.everyone] ?? [] }.map(\.listener)
  }

  private func hear(_ announcement: Announcement) {
    guard case .message(let json) = announcement else {
      // Pages connect again, and read what they missed.
      for listener in everyListener { listener.finish() }
      return
    }
    guard let message = try? JSONDecoder().decode(Message.self, from: Data(json.utf8)) else {
      if let report = try? JSONDecoder().decode(StreamCensus.Report.self, from: Data(json.utf8)) {
        lock.withLock { census.note(report) }
        endSurplus(of: report.member)
      }
      return
    }
    let news = News(event: message.event, senders: message.senders)
    guard let written = try? Encoded(news.event) else { return }
    for channel in message.channels {
      let audience = audience(of: channel)
      guard audience.count <= Self.mostToldAtOnce || news.event.kind == .standing else {
        rounds.add(news, for: channel) { await self.tell($0, roundAbout: channel) }
        continue
      }
      for stream in audience where stream.wants(news) {
        stream.listener.hear(news.event, written: written)
        if news.event.kind == .standing { stream.listener.finish() }
      }
    }
  }

  private func audience(of channel: Channel) -> [Stream] {
    lock.withLock { streams[channel] ?? [] }
  }

  /// A stream hears of each kind once, and without an id if there was news of several things.
  private func tell(_ news: Set<News>, roundAbout channel: Channel) async {
    let byKind = Dictionary(grouping: news, by: \.event.kind)
    let events = byKind.compactMap { kind, news in
      let event = Set(news.map(\.event)).count == 1 ? news[0].event : Event(kind)
      return (try? Encoded(event)).map { (event, $0, news) }
    }
    let kinds = Set(byKind.keys)
    let audience = audience(of: channel).filter { $0.kinds?.isDisjoint(with: kinds) != true }
    await audience.forEachAtEase { stream in
      for (event, written, news) in events where news.contains(where: stream.wants) {
        stream.listener.hear(event, written: written)
      }
    }
  }
}
