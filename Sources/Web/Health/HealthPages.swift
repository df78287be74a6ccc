import KeepFitCore
import Services

extension Pages {
  mutating func addHealth() {
    let (health, plans) = (services.health, services.plans)

    show("/health") { visit, member in
      let period = try HealthPeriod(of: visit) ?? .quarter
      let summary = try await health.summary(as: member.viewer)
      let trend = try await health.weightTrend(
        .init(from: period.start(before: summary.weighIn?.date)), as: member.viewer)
      let goal = member.settings.logOnly ? nil : try await plans.plan(of: member.viewer).goalWeight
      return healthScreen(summary, trend: trend, goal: goal, over: period, for: member)
    }

    show("/health/{kind}") { visit, member in
      let (kind, page): (BodyMeasurement.Kind, PageQuery) = try (visit.path(), visit.query())
      let period = try HealthPeriod(of: visit) ?? .year
      let summary = try await health.summary(as: member.viewer)
      async let series = health.series(
        of: kind, from: period.start(before: summary[kind]?.latest.date), as: member.viewer)
      async let history = health.measurements(
        .init(kind, limit: page.limit, cursor: page.cursor), as: member.viewer)
      return try await MeasurementScreen(
        kind: kind, summary: summary, period: period, series: series, history: history,
        member: member, visit: visit
      ).screen
    }
  }
}
