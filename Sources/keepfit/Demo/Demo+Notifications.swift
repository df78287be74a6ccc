import KeepFitCore
import Services

extension Demo {
  /// A reminder on training days, and the last few that it brought.
  func fillNotifications(as viewer: Viewer) async throws {
    let time = TimeOfDay(minutes: 16 * 60)
    _ = try await services.inbox.choose(NoticeChoices(planReminderAt: time), as: viewer)
    let dates = (-7..<0).map(today.adding(days:))
      .filter { [.monday, .wednesday, .friday].contains($0.weekday) }
    for date in dates {
      if date == dates.last { try await services.inbox.markAllRead(as: viewer) }
      let sentAt = zone.instant(on: date, secondOfDay: time.minutes * 60)
      try await services.inbox.tell([viewer.id], of: .planReminder(of: nil, at: sentAt))
    }
  }
}
