/// Someone's place in a campus.
public struct Membership: Codable, Hashable, Sendable {
  /// The way into a campus. Without a code, it is the one of the member's verified email domain.
  public struct Request: Codable, Sendable {
    public var joinCode: JoinCode?

    public init(joinCode: JoinCode? = nil) { self.joinCode = joinCode }
  }

  public let campus: Campus
  public let role: Campus.Role
  /// The last day, in the campus's time zone.
  @Nullable public var expiresOn: LocalDate?
  /// A lapsed member keeps their log, and sees nothing of the campus.
  public let isLapsed: Bool

  package init(campus: Campus, role: Campus.Role, expiresOn: LocalDate?, isLapsed: Bool) {
    self.campus = campus
    self.role = role
    self.expiresOn = expiresOn
    self.isLapsed = isLapsed
  }
}
