import KeepFitCore
import Services

extension Router {
  mutating func addReports(_ services: Services) {
    let (reports, moderation) = (services.reports, services.moderation)
    on(ReportEndpoints.make) { try await reports.make($0.input, as: $0.viewer) }
    on(ReportEndpoints.list) { try await moderation.queue($0.input, as: $0.viewer) }
    on(ReportEndpoints.settle) {
      try await moderation.settle($0.path, with: $0.input.outcome, as: $0.viewer)
    }
    on(ReportEndpoints.lift) { try await moderation.liftRemoval($0.path, as: $0.viewer) }
  }
}
