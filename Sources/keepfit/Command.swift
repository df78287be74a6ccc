import KeepFitCore
import Services

/// One thing that `keepfit` does. Running, `--help` and the shells' completions all come from `all`.
struct Command: Sendable {
  let name: String
  /// The words of which one must follow the name.
  var actions: [String] = []
  /// What follows those, as the usage shows it. One that says FILE completes as a path.
  var operand: String?
  let summary: String
  var flags: [Flag] = []
  /// Whether it reads the server's settings, and so takes their flags besides its own.
  var takesSettings = true
  let run: @Sendable (_ arguments: [String], _ environment: [String: String]) async throws -> Void

  static func named(_ name: String) throws(Failure) -> Command {
    guard let command = all.first(where: { $0.name == name }) else {
      throw Failure("there is no command “\(name)”; keepfit --help lists them")
    }
    return command
  }
}

extension Command {
  static let all: [Command] = [
    Command(name: "serve", summary: "Run the server.") {
      try await serve(Configuration(flags: Flags($0), environment: $1))
    },
    Command(
      name: "demo", summary: "Run the server on ./demo-data, with two years of made-up training.",
      flags: [Flag(.listen)], takesSettings: false
    ) { arguments, environment in
      // The demo takes nothing but its address from the environment, which may point at real data.
      var configuration = try Configuration(
        flags: Flags(["--data", "./demo-data"] + arguments),
        environment: environment.filter { $0.key == Setting.listen.variable })
      configuration.policy.demoAccounts = Demo.accounts
      try await serve(configuration) { try await Demo(services: $0, zone: .machine).install() }
    },
    Command(
      name: "doctor", summary: "Check the settings and each service, and say how to mend a fault.",
      flags: [Flag("--seconds", .text("N"), "How long a check may take, if not 30 seconds.")]
    ) { try await DoctorCommand(arguments: $0, environment: $1).run() },
    Command(
      name: "backup", operand: "FILE",
      summary: "Copy the database, media and keys into one file. The server may be running."
    ) { try await BackupCommand(arguments: $0, environment: $1).run() },
    Command(
      name: "restore", operand: "FILE",
      summary: "Verify a backup, and fill an empty data folder and database from it.",
      flags: [
        Flag("--verify", .nothing, "Only verify it, and change nothing."),
        Flag(
          "--skip-bad-media", .nothing, "Do without the media beside it that are damaged or gone."),
      ]
    ) { try await RestoreCommand(arguments: $0, environment: $1).run() },
    Command(
      name: "migrate",
      summary: "Copy a stopped server's database to PostgreSQL, or its media to S3.",
      flags: [
        Flag("--to", .text("URL"), "An empty database, like postgres://user@host/name."),
        Flag("--media-to", .text("URL"), "A bucket, written as for KEEPFIT_S3."),
      ]
    ) { try await MigrateCommand(arguments: $0, environment: $1).run() },
    Command(
      name: "user", actions: ["reset"], operand: "NAME",
      summary: "Print a link that sets a member's password. It works once, within a day."
    ) { try await ResetCommand(arguments: $0, environment: $1).run() },
    Command(
      name: "import", operand: "FILE",
      summary: "Add another app's export, or a KeepFit archive, to a member's log.",
      flags: [
        Flag("--user", .text("NAME"), "Whose log it is, if the server has several members."),
        Flag("--preview", .nothing, "Say what would happen, and change nothing."),
        Flag("--unit", .choice(of: WeightUnit.self), "The unit, if the file does not say."),
        Flag("--date-order", .choice(of: Import.DateOrder.self), "How to read 03/04/2025."),
      ]
    ) { try await ImportCommand(arguments: $0, environment: $1).run() },
    Command(
      name: "places", actions: ["import", "remove"], operand: "FILE",
      summary: "Put the gyms and parks of a GeoJSON or Overpass file on the map, or take them off."
    ) { try await PlacesCommand(arguments: $0, environment: $1).run() },
    Command(name: "reindex", summary: "Rebuild the search index. The server may be running.") {
      try await Configuration(flags: Flags($0), environment: $1).withServices { services in
        say("Listings indexed: \(try await services.search.rebuildIndex())")
      }
    },
    Command(
      name: "evaluate", operand: "[FILE]",
      summary: "Score the recommendations on a CSV of user, item and time, or on synthetic data.",
      takesSettings: false
    ) { arguments, _ in try await EvaluateCommand(arguments: arguments).run() },
    Command(
      name: "completions", actions: Shell.allCases.map(\.rawValue),
      summary: "Print the script with which a shell completes these commands.", takesSettings: false
    ) { arguments, _ in say(try Shell(arguments: arguments).completions) },
  ]
}
