/// A member, as their campus's admins see them.
public struct CampusMember: Codable, Hashable, Identifiable, Sendable {
  /// The same change to one member or many. `null` takes an expiry away.
  public struct Changes: Codable, Sendable {
    public var userIds: [User.ID]
    public var role: Campus.Role?
    public var expiresOn: Nullable<LocalDate>?

    public init(userIds: [User.ID], role: Campus.Role? = nil, expiresOn: Nullable<LocalDate>? = nil)
    {
      self.userIds = userIds
      self.role = role
      self.expiresOn = expiresOn
    }
  }

  /// Some members.
  public struct Selection: Codable, Sendable {
    public var userIds: [User.ID]

    public init(userIds: [User.ID]) { self.userIds = userIds }
  }

  public let id: User.ID
  public let username: Username
  public let name: Title
  public let email: Email
  public let role: Campus.Role
  @Nullable public var expiresOn: LocalDate?
  public let isLapsed: Bool

  package init(user: User, email: Email, role: Campus.Role, expiresOn: LocalDate?, isLapsed: Bool) {
    id = user.id
    username = user.username
    name = user.name
    self.email = email
    self.role = role
    self.expiresOn = expiresOn
    self.isLapsed = isLapsed
  }
}
