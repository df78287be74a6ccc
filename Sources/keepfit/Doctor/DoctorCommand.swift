import Foundation
import Gateways
import Services

/// `keepfit doctor`, which changes nothing and also works beside a running server.
struct DoctorCommand {
  private static let usualSeconds = 30

  private let seconds: Int
  private let checks: [Check]

  init(arguments: [String], environment: [String: String]) throws {
    var flags = try Flags(arguments)
    guard let seconds = Int(flags.take("--seconds") ?? "\(Self.usualSeconds)"),
      (1...3_600).contains(seconds)
    else { throw Failure("--seconds must be a whole number from 1 to 3600") }
    self.seconds = seconds

    let review = SettingsReview(flags: flags, environment: environment)
    let machine = [
      Check("Web files", WebFiles()), Check("Pictures", Darkroom()),
      Check("Open files", OpenFileLimit()),
    ]
    checks =
      review.findings.map { finding in Check(name: "Settings") { finding } } + machine
      + (review.configuration.map(Self.checks(of:)) ?? [])
  }

  func run() async throws {
    signal(SIGPIPE, SIG_IGN)
    let running = checks.map { check in Task { [seconds] in await check.finding(within: seconds) } }
    let width = checks.map(\.name.count).max() ?? 0
    var faults = 0
    for (check, task) in zip(checks, running) {
      let finding = await task.value
      if finding.verdict == .fault { faults += 1 }
      let detail = finding.detail.split(whereSeparator: \.isNewline).joined(separator: " ")
      say("\(finding.verdict.rawValue.column(10))\(check.name.column(width))\(detail)")
    }
    guard faults == 0 else { throw Failure("\(counted(faults, "fault")) to mend") }
  }

  private static func checks(of configuration: Configuration) -> [Check] {
    let (folder, listen) = (configuration.dataFolder, configuration.listen)
    let inventory = Inventory(policy: configuration.policy, gateways: configuration.gateways)
    let front = configuration.publicOrigin.map { PublicAddress(origin: $0, listen: listen) }
    let lastBackup = configuration.gateways.backups.map { _ in
      Check("Last backup", LastBackup(folder: folder, postgresURL: configuration.postgresURL))
    }
    return [
      Check("Data folder", DataFolder(folder)), Check("Free space", FreeSpace(folder: folder)),
      Check("Database", StoredData(folder: folder, postgresURL: configuration.postgresURL)),
      Check("Listen address", LocalAddress(listen: listen)),
    ] + ([Inventory.Item(inventory.publicURL, front)] + inventory.items).map { Check($0) }
      + [lastBackup].compactMap(\.self)
  }
}

extension String {
  fileprivate func column(_ width: Int) -> String {
    self + String(repeating: " ", count: max(0, width - count) + 2)
  }
}
