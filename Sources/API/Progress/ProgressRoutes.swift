import KeepFitCore
import Services

extension Router {
  mutating func addProgress(_ services: Services) {
    let charts = services.charts
    on(ProgressEndpoints.exercise) {
      try await charts.progress(in: $0.path, over: $0.input.range ?? .usual, as: $0.viewer)
    }
    on(ProgressEndpoints.overview) {
      try await charts.overview(of: $0.input.range ?? .usual, as: $0.viewer)
    }
    on(ProgressEndpoints.rewind) { try await charts.rewind($0.input.period, as: $0.viewer) }
  }
}
