import KeepFitCore
import Services

extension Pages {
  mutating func addProgress() {
    let charts = services.charts

    show("/progress") { visit, member in
      let choice: OverviewChoice = try visit.query()
      let overview = try await charts.overview(of: choice.range ?? .usual, as: member.viewer)
      return overviewScreen(overview, choice, for: member, visit)
    }

    show("/rewind") { visit, member in
      let query: Rewind.Query = try visit.query()
      return rewindScreen(try await charts.rewind(query.period, as: member.viewer), for: member)
    }
  }
}

extension Icon {
  static let progress = Icon("graph-up-arrow")
  static let rewind = Icon("stars")
}
