extension TrainingSnapshot {
  /// What a device needs in order to ask who should see something.
  public struct Sharing: Codable, Hashable, Sendable {
    /// Whether the member belongs to a campus.
    public let hasCampus: Bool
    /// Without any campus, the audiences `campus` and `everyone` are the same members.
    public let serverHasCampus: Bool
    public let approvesFollowers: Bool

    package init(hasCampus: Bool, serverHasCampus: Bool, approvesFollowers: Bool) {
      self.hasCampus = hasCampus
      self.serverHasCampus = serverHasCampus
      self.approvesFollowers = approvesFollowers
    }
  }
}
