import KeepFitCore

/// What whoever runs the server has decided.
package struct Policy: Sendable {
  /// Who may make an account.
  package enum SignUp: String, Choice {
    case open, invite, closed
  }

  /// An account whose password is no secret, which the sign-in page offers as a button.
  package struct DemoAccount: Sendable {
    package let label: String
    package let username: String
    package let password: String

    package init(_ label: String, username: String, password: String) {
      self.label = label
      self.username = username
      self.password = password
    }
  }

  /// The link of the demo's live sessions, where nothing is.
  package static let demoMeeting = "https://meet.example.org/demo"

  package var signUp: SignUp
  /// Whether the first account, which becomes the admin, needs the link printed at start.
  package var guardsFirstAccount: Bool
  package var limitsRates: Bool
  /// The scheme and host for links in mail, which must never come from a request's own headers.
  package var origin: String
  /// Whether the origin was given, rather than made from the address that is listened on.
  package var hasPublicURL: Bool
  package var isOffline: Bool
  package var videoLimits: VideoLimits
  package var zoomAccess: ZoomAccess
  package var backups: BackupSchedule
  /// Only `keepfit demo` has any: no setting reaches this.
  package var demoAccounts: [DemoAccount] = []

  package init(
    signUp: SignUp, guardsFirstAccount: Bool, limitsRates: Bool, origin: String,
    hasPublicURL: Bool = false, isOffline: Bool = true, videoLimits: VideoLimits = VideoLimits(),
    zoomAccess: ZoomAccess = .admins, backups: BackupSchedule = BackupSchedule()
  ) {
    self.signUp = signUp
    self.guardsFirstAccount = guardsFirstAccount
    self.limitsRates = limitsRates
    self.origin = origin
    self.hasPublicURL = hasPublicURL
    self.isOffline = isOffline
    self.videoLimits = videoLimits
    self.zoomAccess = zoomAccess
    self.backups = backups
  }

  /// Whether a live session is one that the demo made up.
  package func isMadeUp(_ session: LiveSession) -> Bool {
    !demoAccounts.isEmpty && session.link?.rawValue == Self.demoMeeting
  }

  /// Where a request reached the server, by its `Host` header. It is only for that request's answer.
  package func origin(of host: String?) -> String {
    hasPublicURL ? origin : "http://\(host ?? "localhost")"
  }
}
