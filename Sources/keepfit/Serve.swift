import API
import Foundation
import Gateways
import HTTP
import KeepFitCore
import Services
import Web

/// Serves until SIGTERM or SIGINT, then finishes the open requests and closes the database.
func serve(
  _ configuration: Configuration, preparing prepare: (Services) async throws -> Void = { _ in }
) async throws {
  let stops = signals(SIGTERM, SIGINT)
  signal(SIGPIPE, SIG_IGN)
  try await configuration.withServices { services in
    let metrics = configuration.monitoring.metricsToken.map {
      MetricsPage(token: $0, services: services, dataFolder: configuration.dataFolder)
    }
    let application = Application(
      services: services,
      assets: try Assets(library: services.library, isOffline: configuration.policy.isOffline),
      publicOrigin: configuration.publicOrigin, proxies: configuration.trustedProxies,
      metrics: metrics)
    try await prepare(services)
    do { try await services.imports.undoThoseOfLastRun() } catch {
      logFailure("Undoing an interrupted import", error)
    }

    let server = try await Failure.explaining(
      "cannot listen on \(configuration.listen) (KEEPFIT_LISTEN)"
    ) {
      try Server(
        on: configuration.listen, patienceSeconds: configuration.clientTimeout,
        readExecutor: services.upkeep.readExecutor, bodyLimit: API.bodyLimit,
        isStreamed: API.isStreamed,
        refuse: { application.observer.observe(refusal: refusal($0)) },
        handler: application.respond)
    }
    metrics?.watch(server)
    let origin = configuration.publicOrigin ?? "http://\(server.address)"
    say("KeepFit is serving \(origin)")
    if let link = try await services.invitations.firstAccountLink(at: origin) {
      say("Make the first account, which is the admin's, at \(link)")
    }
    if configuration.gateways.mediaServer == nil {
      let cause =
        configuration.isNode
        ? "No shared MediaMTX is named (KEEPFIT_MEDIAMTX_URL)"
        : "MediaMTX was not found (KEEPFIT_MEDIAMTX)"
      say("\(cause), so nobody can go live from their camera")
    }

    await withDiscardingTaskGroup { background in
      background.addTask { await services.jobs.work() }
      background.addTask { await services.events.tend() }
      background.addTask { await services.tendStreams() }
      background.addTask { await services.tendScratch() }
      for await _ in stops { break }
      background.cancelAll()
      await server.stop()
    }
  }
}

@Sendable private func refusal(_ reason: Server.Refusal) -> Response {
  switch reason {
  case .tooLarge(let limit):
    Response(Problem(status: 413, "This request can hold \(limit / 1_000_000) MB at most."))
  case .busy:
    Response(Problem(status: 503, "The server is busy. Try again shortly.", retryAfter: 5))
  }
}
