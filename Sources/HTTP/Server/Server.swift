import CMicrohttpd
import Foundation

/// An HTTP/1.1 server on libmicrohttpd. A connection is suspended while a task makes its response,
/// so the one thread that does the network never waits for a handler.
package final class Server: @unchecked Sendable {
  /// Why a request was not taken.
  package enum Refusal: Sendable {
    case tooLarge(limit: Int)
    /// Too many other connections, requests, bodies or replies are in hand.
    case busy
  }

  private enum Phase {
    case serving, finishing, stopped
  }

  /// A body that is too large is still read up to this size, because a client that is cut off while
  /// it sends never gets to read why.
  private static let largestDiscard = 128 << 20

  /// Where it listens, with the port that it got if it asked for any.
  package private(set) var address: ListenAddress
  private let handler: Handler
  private let bodyLimit: @Sendable (Request) -> Int
  private let isStreamed: @Sendable (Request) -> Bool
  private let refuse: @Sendable (Refusal) -> Response
  private let readExecutor: (any TaskExecutor)?
  private let streams = Streams()
  private let connections: Connections
  private var daemon: OpaquePointer?

  /// Guards the properties below.
  private let lock = NSLock()
  /// Those that a stop waits for. A file on its way in or out is cut off instead, as it can resume.
  private var openRequests: Set<ObjectIdentifier> = []
  private var suspendedRequests = 0
  private var load = Load()
  private var phase = Phase.serving
  private var intakes: [ObjectIdentifier: Intake] = [:]

  /// Starts serving. `refuse` words the answer to a request that the handler never gets to see.
  /// A request that `isStreamed` reaches the handler before its body, which only the handler limits.
  /// A client has `patienceSeconds` for its headers, and may fall that far behind with its body.
  /// Requests that change nothing are answered on `readExecutor`.
  package init(
    on address: ListenAddress, patienceSeconds: Int = 60, readExecutor: (any TaskExecutor)? = nil,
    bodyLimit: @escaping @Sendable (Request) -> Int,
    isStreamed: @escaping @Sendable (Request) -> Bool = { _ in false },
    refuse: @escaping @Sendable (Refusal) -> Response,
    handler: @escaping Handler
  )
    throws(ListenAddress.Failure)
  {
    let (socket, port) = try address.listen()
    self.address = address
    self.address.port = port
    self.handler = handler
    self.bodyLimit = bodyLimit
    self.isStreamed = isStreamed
    self.refuse = refuse
    self.readExecutor = readExecutor
    connections = Connections(patienceSeconds: patienceSeconds, besides: streams)
    // Connections inherit this, so the system drops one whose client has gone without a word.
    var silence = Int32(clamping: patienceSeconds * 1_000)
    setsockopt(socket, Int32(IPPROTO_TCP), TCP_USER_TIMEOUT, &silence, 4)
    daemon = keepfit_start_daemon(
      socket, UInt32(connections.capacity), UInt32(clamping: patienceSeconds),
      Unmanaged.passRetained(self).toOpaque(),
      { server, connection, path, method, _, chunk, size, slot in
        guard let server, let connection, let path, let method, let size, let slot else {
          return MHD_Result.NO
        }
        let this = Unmanaged<Server>.fromOpaque(server).takeUnretainedValue()
        guard let known = slot.pointee else {
          let exchange = Exchange(
            connection: connection, method: String(cString: method), path: String(cString: path),
            streams: this.streams)
          slot.pointee = Unmanaged.passRetained(exchange).toOpaque()
          return this.begin(exchange)
        }
        let exchange = Unmanaged<Exchange>.fromOpaque(known).takeUnretainedValue()
        guard size.pointee > 0 else { return this.answer(exchange) }
        defer { size.pointee = 0 }
        return this.receive(
          UnsafeRawBufferPointer(start: chunk, count: size.pointee), for: exchange)
      },
      { server, connection, slot, outcome in
        guard let server, let exchange = slot?.pointee else { return }
        // The client of an answer that broke off should hear of it now.
        if outcome != .REQUEST_TERMINATED_COMPLETED_OK {
          shutdown(keepfit_connection_socket(connection), Int32(SHUT_WR))
        }
        slot?.pointee = nil
        Unmanaged<Server>.fromOpaque(server).takeUnretainedValue()
          .end(Unmanaged<Exchange>.fromOpaque(exchange).takeRetainedValue())
      },
      { server, connection, _, change in
        guard let server, let connection else { return }
        let connections = Unmanaged<Server>.fromOpaque(server).takeUnretainedValue().connections
        if change == .CONNECTION_NOTIFY_STARTED {
          connections.add(connection)
        } else {
          connections.remove(connection)
        }
      })
    guard daemon != nil else {
      throw ListenAddress.Failure(description: "libmicrohttpd did not start")
    }
    Task { await tend() }
  }

  /// How many connections are open, with those of streams.
  package var connectionCount: Int { connections.count + streams.count }

  /// How many responses are being written bit by bit.
  package var streamCount: Int { streams.count }

  /// Stops accepting connections, gives open requests some time to finish, and shuts down.
  package func stop(grace: Duration = .seconds(20)) async {
    let intakes = lock.withLock {
      phase = .finishing
      return Array(self.intakes.values)
    }
    streams.finish()
    for intake in intakes { intake.end() }
    let socket = MHD_quiesce_daemon(daemon)
    // Refuses newcomers now. The socket itself may be closed only once the daemon has stopped.
    shutdown(socket, Int32(SHUT_RDWR))
    let deadline = ContinuousClock.now + grace
    await wait { self.openRequests.isEmpty || .now > deadline }
    lock.withLock { phase = .stopped }
    // libmicrohttpd aborts the process if it is stopped with a connection suspended.
    await wait { self.suspendedRequests == 0 }
    MHD_stop_daemon(daemon)
    // Those whose headers were still on their way out.
    streams.finish()
    close(socket)
    Unmanaged.passUnretained(self).release()
  }

  private func wait(until isDone: () -> Bool) async {
    while !lock.withLock(isDone) { try? await Task.sleep(for: .milliseconds(10)) }
  }

  private func tend() async {
    var highWater = HighWater()
    for tick in 0... {
      guard lock.withLock({ phase != .stopped }) else { return }
      try? await Task.sleep(for: .milliseconds(Connections.tickMilliseconds))
      // Asking 10,000 sockets takes some milliseconds.
      if tick.isMultiple(of: 4) { streams.finishAbandoned() }
      connections.tick()
      highWater.note(connections: connections.takePeak(), heldBytes: lock.withLock { load.bytes })
    }
  }

  private func begin(_ exchange: Exchange) -> MHD_Result {
    guard connections.admit(exchange.connection) else {
      var refusal = refuse(.busy)
      refusal.headers["Connection"] = "close"
      return answerEarly(exchange, with: refusal)
    }
    guard !isStreamed(exchange.request) else { return beginIntake(exchange) }
    lock.withLock { _ = openRequests.insert(ObjectIdentifier(exchange)) }
    let limit = bodyLimit(exchange.request)
    guard exchange.request.declaredLength ?? 0 > limit else { return MHD_Result.YES }
    return answerEarly(exchange, with: refuse(.tooLarge(limit: limit)))
  }

  private func beginIntake(_ exchange: Exchange) -> MHD_Result {
    let intake: Intake? = lock.withLock {
      guard phase == .serving, load.enter(.upload) else { return nil }
      suspendedRequests += 1
      let intake = Intake(connection: exchange.connection)
      intakes[ObjectIdentifier(exchange)] = intake
      return intake
    }
    guard let intake else { return answerEarly(exchange, with: refuse(.busy)) }
    exchange.request.intake = intake
    Task { [request = exchange.request] in
      intake.finish(with: await handler(request))
      lock.withLock {
        suspendedRequests -= 1
        load.leave(.upload)
      }
    }
    return MHD_Result.YES
  }

  /// libmicrohttpd can answer before a body or after it, but not in the middle.
  private func answerEarly(_ exchange: Exchange, with response: Response) -> MHD_Result {
    exchange.response = response
    let isWaiting = exchange.request.headers["expect"] != nil
    let isHuge = exchange.request.declaredLength ?? 0 > Self.largestDiscard
    return isWaiting || isHuge ? send(response, in: exchange) : MHD_Result.YES
  }

  private func receive(_ chunk: UnsafeRawBufferPointer, for exchange: Exchange) -> MHD_Result {
    connections.credit(chunk.count, to: exchange.connection)
    if let intake = exchange.request.intake {
      exchange.response = intake.response
      guard exchange.response != nil else {
        intake.add(chunk)
        return MHD_Result.YES
      }
    }
    exchange.received += chunk.count
    if exchange.response == nil {
      let limit = bodyLimit(exchange.request)
      if exchange.received > limit {
        dropBody(of: exchange, because: .tooLarge(limit: limit))
      } else if lock.withLock({ load.bodies.take(chunk.count, ofTotal: exchange.received) }) {
        exchange.request.body.append(contentsOf: chunk)
      } else {
        dropBody(of: exchange, because: .busy)
      }
    }
    return exchange.received <= Self.largestDiscard ? MHD_Result.YES : MHD_Result.NO
  }

  private func dropBody(of exchange: Exchange, because refusal: Refusal) {
    lock.withLock { load.bodies.giveBack(exchange.request.body.count) }
    exchange.request.body = Data()
    exchange.response = refuse(refusal)
  }

  private func end(_ exchange: Exchange) {
    exchange.response?.stream?.finish()
    exchange.request.intake?.end()
    connections.endAnswer(on: exchange.connection)
    lock.withLock {
      intakes[ObjectIdentifier(exchange)] = nil
      openRequests.remove(ObjectIdentifier(exchange))
      load.bodies.giveBack(exchange.request.body.count)
      load.replies.giveBack(exchange.replyBytes)
    }
  }

  private func answer(_ exchange: Exchange) -> MHD_Result {
    if let intake = exchange.request.intake {
      // A connection that was suspended at its headers is called back for them once more.
      guard exchange.isPastHeaders else {
        exchange.isPastHeaders = true
        return intake.response.map { answerEarly(exchange, with: $0) } ?? MHD_Result.YES
      }
      connections.beginAnswer(on: exchange.connection)
      intake.end()
      return intake.responseOrSuspend().map { send($0, in: exchange) } ?? MHD_Result.YES
    }
    if let response = exchange.response { return send(response, in: exchange) }
    connections.beginAnswer(on: exchange.connection)
    let lane: Load.Lane = exchange.request.isSafe ? .read : .change
    guard lock.withLock({ load.enter(lane) }) else { return send(refuse(.busy), in: exchange) }
    let isAccepted = suspend(exchange, on: lane == .read ? readExecutor : nil) {
      self.keep(await self.handler(exchange.request), for: exchange, leaving: lane)
    }
    return isAccepted ? MHD_Result.YES : MHD_Result.NO
  }

  /// Counts a reply from when it is made, as many may be made before the first is sent.
  private func keep(_ response: Response, for exchange: Exchange, leaving lane: Load.Lane) {
    let size = response.body.count
    let fits = lock.withLock {
      load.leave(lane)
      return load.replies.take(size, ofTotal: size)
    }
    if fits { exchange.replyBytes = size }
    // A read can be made again, whereas a change has happened and must be reported.
    exchange.response = fits || size == 0 || lane == .change ? response : refuse(.busy)
  }

  private func send(_ response: Response, in exchange: Exchange) -> MHD_Result {
    var response = response
    let isServing = lock.withLock {
      if response.file != nil || response.nextPiece != nil {
        openRequests.remove(ObjectIdentifier(exchange))
      }
      return phase == .serving
    }
    if !isServing {
      // Otherwise a busy connection would go on sending requests until it was cut off in one.
      response.headers["Connection"] = "close"
      response.stream?.finish()
    }
    return exchange.send(response) { self.suspend(exchange, during: $0) }
  }

  /// Says whether the work was begun, which it is not once the server has stopped.
  private func suspend(
    _ exchange: Exchange, on executor: (any TaskExecutor)? = nil,
    during work: @escaping @Sendable () async -> Void
  ) -> Bool {
    let isAccepted = lock.withLock {
      if phase != .stopped { suspendedRequests += 1 }
      return phase != .stopped
    }
    guard isAccepted else { return false }
    exchange.suspend()
    Task(executorPreference: executor) { [self] in
      await work()
      exchange.resume()
      lock.withLock { suspendedRequests -= 1 }
    }
    return true
  }
}
