import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addAdministration() {
    let services = services
    show("/admin") { _, member in
      adminScreen(
        try services.switches.list(as: member.viewer).items,
        reports: try await reportQueueCard(services, on: .serverAdmin, for: member), for: member)
    }
    show("/admin/accounts") { visit, member in
      let query: NameQuery = try visit.query()
      let accounts = try await services.serverAccounts.list(query, as: member.viewer)
      return accountsScreen(accounts, visit)
    }
    show("/admin/accounts/{id}") { visit, member in
      let account = try await services.serverAccounts.account(visit.path(), as: member.viewer)
      return accountScreen(account, for: member)
    }
    show("/admin/services") { _, member in
      let statuses = try await services.setup.services(as: member.viewer)
      return servicesScreen(statuses.items, sendsMail: services.sendsMail, for: member)
    }
    show("/admin/backups") { _, member in
      backupsScreen(try await services.backups.overview(as: member.viewer), for: member)
    }
    show("/admin/log") { visit, member in
      let entries = try await services.auditLog.entries(of: nil, visit.query(), as: member.viewer)
      return Screen(admin: "Audit log", auditList(entries, visit, for: member))
    }
  }
}

extension Screen {
  /// One of the server admin's pages, under the way back to the others.
  init(admin title: String, _ content: HTML) {
    self.init(title, tab: .me, "\(heading(title, backTo: "/admin", "Server admin"))\(content)")
  }
}

extension Icon {
  static let serverAdmin = Icon("hdd-stack")
  static let accounts = Icon("person-lines-fill")
  static let noAccount = Icon("person-x")
  static let services = Icon("plug")
}
