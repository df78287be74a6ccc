/// Something that an admin or a member of staff did.
public struct AuditEntry: Codable, Hashable, Identifiable, Sendable {
  public let id: Identifier<AuditEntry>
  public let at: Instant
  /// Who did it, unless that was the command line or their account is gone.
  @Nullable public var actor: User?
  /// To whom, unless that was nobody or their account is gone.
  @Nullable public var subject: User?
  public let action: Line

  package init(id: ID, at: Instant, actor: User?, subject: User?, action: Line) {
    self.id = id
    self.at = at
    self.actor = actor
    self.subject = subject
    self.action = action
  }
}
