import KeepFitCore
import Services

extension Pages {
  mutating func addTransfer() {
    let services = services

    show("/import") { visit, member in
      importScreen(
        try await services.imports.list(visit.query(), as: member.viewer), for: member, visit)
    }
    show("/export") { visit, member in
      exportScreen(
        for: member, media: try await services.ownMedia.counts(for: member.viewer),
        try await WaysInCards(services, visit, for: member),
        needsSuccessor: try await services.accounts.needsSuccessor(to: member.viewer))
    }
  }
}

extension Icon {
  static let upload = Icon("box-arrow-in-down")
  static let download = Icon("box-arrow-up")
}
