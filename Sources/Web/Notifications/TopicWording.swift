import KeepFitCore

/// How a topic is shown, in the inbox and in the settings.
struct TopicWording {
  let name: String
  let detail: String
  let symbol: Icon
  /// The feature without which it never comes up.
  var feature: Feature?
  /// False for what is only ever pushed.
  var reachesInbox = true
  var isForServerAdmins = false
}

extension Notice.Topic {
  var wording: TopicWording {
    switch self {
    case .classChanges:
      TopicWording(
        name: "Class changes", detail: "A place from the waitlist, or a change to your class",
        symbol: .classChange, feature: .campus)
    case .classReminders:
      TopicWording(
        name: "Class reminders", detail: "Before a class that you have booked",
        symbol: .classReminder, feature: .campus)
    case .planReminders:
      TopicWording(name: "Plan reminders", detail: "At the time that you pick below", symbol: .plan)
    case .membership:
      TopicWording(
        name: "Membership", detail: "Your role and standing in your campus",
        symbol: .membershipNotice, feature: .campus)
    case .restTimer:
      TopicWording(
        name: "Rest timer", detail: "When a rest ends while your phone is locked", symbol: .train,
        reachesInbox: false)
    case .follows:
      TopicWording(
        name: "Followers", detail: "New followers and requests", symbol: .invite,
        feature: .community)
    case .reactions:
      TopicWording(
        name: "Likes and comments", detail: "On what you have shared", symbol: .like,
        feature: .community)
    case .announcements:
      TopicWording(
        name: "Announcements", detail: "From your campus’s admins and staff", symbol: .announcement,
        feature: .community)
    case .newlyShared:
      TopicWording(
        name: "Routines and videos", detail: "New ones from people you follow", symbol: .discover,
        feature: .community)
    case .liveStarts:
      TopicWording(
        name: "Live workouts", detail: "When someone you follow, or your class, goes live",
        symbol: .onAir, feature: .live)
    case .liveReturns:
      TopicWording(
        name: "Streams that come back", detail: "When you have asked to be told", symbol: .onAir,
        feature: .live)
    case .liveCancellations:
      TopicWording(
        name: "Cancelled live workouts", detail: "When you were waiting for one", symbol: .onAir,
        feature: .live)
    case .recordings:
      TopicWording(
        name: "Recordings", detail: "When one of yours stops or cannot be kept", symbol: .onAir,
        feature: .live)
    case .buddies:
      TopicWording(
        name: "Buddies", detail: "Requests, and workouts together", symbol: .campus,
        feature: .community)
    case .messages:
      TopicWording(
        name: "Messages", detail: "From your chats", symbol: .chat, feature: .community,
        reachesInbox: false)
    case .mentoring:
      TopicWording(
        name: "Mentoring", detail: "Requests, and routines from your mentor", symbol: .mentor,
        feature: .community)
    case .moderation:
      TopicWording(
        name: "Moderation", detail: "Reports, and what was done about them", symbol: .report,
        feature: .community)
    case .server:
      TopicWording(
        name: "Server", detail: "A backup that failed, or a disk that is nearly full",
        symbol: .serverAdmin, isForServerAdmins: true)
    }
  }
}

extension Icon {
  fileprivate static let classChange = Icon("calendar-event")
  fileprivate static let classReminder = Icon("alarm")
  fileprivate static let membershipNotice = Icon("person-badge")
}
