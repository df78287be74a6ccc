extension TrainingSnapshot {
  /// What a device needs in order to ask who should see something.
  public struct Sharing: Codable, Hashable, Sendable {
    /// Whether the member belongs to a campus.
    public let hasCampus: Bool
    /// Without any campus, the audiences `campus` and `everyone` are the same members.
    public let serverHasCampus: Bool
    public let approvesFollowers: Bool
    /// What an admin has removed. It is saved as private, whatever audience is sent.
    public let keptPrivate: [Report.Subject]

    package init(
      hasCampus: Bool, serverHasCampus: Bool, approvesFollowers: Bool, keptPrivate: [Report.Subject]
    ) {
      self.hasCampus = hasCampus
      self.serverHasCampus = serverHasCampus
      self.approvesFollowers = approvesFollowers
      self.keptPrivate = keptPrivate
    }

    package func keepsPrivate(_ kind: Report.Kind, _ id: some CustomStringConvertible) -> Bool {
      keptPrivate.contains { $0.kind == kind && $0.id.rawValue == id.description }
    }
  }
}
