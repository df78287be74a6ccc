/// A university, a club or a gym. Its facilities, classes and people exist only for its members.
public struct Campus: Codable, Hashable, Identifiable, Sendable {
  /// What a member may do there. Each role may do all that the ones before it may.
  public enum Role: String, Choice, Comparable {
    case member, staff, admin

    public static func < (left: Self, right: Self) -> Bool {
      allCases.drop { $0 != left }.dropFirst().contains(right)
    }
  }

  /// What is needed to make a campus.
  public struct Draft: Codable, Sendable {
    public var name: Title
    public var timeZone: TimeZoneID

    public init(name: Title, timeZone: TimeZoneID) {
      self.name = name
      self.timeZone = timeZone
    }
  }

  /// The fields to change. `null` clears the email domain or the provider.
  public struct Changes: Codable, Sendable {
    public var name: Title?
    public var timeZone: TimeZoneID?
    public var emailDomain: Nullable<EmailDomain>?
    /// Only the server's admin may change it.
    public var providerId: Nullable<SignInProvider.ID>?
    public var isOpen: Bool?

    public init() {}
  }

  public let id: Identifier<Campus>
  public var name: Title
  public var timeZone: TimeZoneID
  /// Shown only to its staff and admins.
  public var joinCode: JoinCode?
  /// Whoever has a verified address at this domain may join without the code.
  public var emailDomain: EmailDomain?
  /// Whoever signs in through this provider joins, and needs no invitation.
  public var providerId: SignInProvider.ID?
  /// Whether people outside may find its members, and see what they share with everyone.
  public var isOpen = false

  package init(id: ID, name: Title, timeZone: TimeZoneID) {
    self.id = id
    self.name = name
    self.timeZone = timeZone
  }
}
