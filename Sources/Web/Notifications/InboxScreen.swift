import HTML
import KeepFitCore
import Services

func inboxScreen(
  _ notices: Page<Notice>, unread: Int, push: PushSetup, _ visit: Visit, for member: Member
) -> Screen {
  let settings: HTML = """
    <a class="button quiet square" href="/notifications/settings" aria-label="Notification settings">
      \(icon(.settings))
    </a>
    """
  let markAll = Form(NotificationEndpoints.markAllRead, then: .refresh(saying: nil))
  let summary: HTML = """
    <div class="spread" data-key="summary">
      <span class="muted">\(unread.grouped) unread</span>
      \(markAll.button("Mark all as read"))
    </div>
    """
  let list: HTML = """
    <ul class="card list inbox" data-script="inbox">\(notices.items.map { noticeRow($0, for: member) })</ul>
    """
  let news: String = member.viewer.campus == nil ? "other news" : "news of your classes"
  let none = emptyState(
    .notifications, "Nothing new",
    "Reminders and \(news) appear here, and stay for \(Inbox.keptDays) days.",
    action: #"<a class="button" href="/notifications/settings">Choose what reaches you</a>"#)
  let offersPush = push.publicKey != nil && !push.devices.contains(where: \.isCurrent)
  let offer = linkRow(
    .notifications, "Get pushes on this device", detail: "And hear when a rest ends",
    to: "/notifications/settings")
  return Screen(
    "Notifications", tab: .today,
    """
    <div class="stack reading-width">
      \(heading("Notifications", backTo: "/", "Today", action: settings))
      \(if: unread > 0, summary)
      \(notices.items.isEmpty ? none : list)
      \(older(notices.next, from: visit))
      \(if: offersPush, #"<ul class="card list" data-key="offer">\#(offer)</ul>"#)
    </div>
    \(live(.notifications))
    """)
}

private func noticeRow(_ notice: Notice, for member: Member) -> HTML {
  let sent = notice.sentAt.local(in: member.settings.timeZone)
  let markRead = Form(NotificationEndpoints.markRead, notice.id, then: .refresh(saying: nil))
    .button(icon(.noticeRead), look: "quiet square", label: "Mark as read: \(notice.title)")
  let delete = Form(NotificationEndpoints.delete, notice.id, then: .refresh(saying: "Deleted"))
    .confirming("Delete this notification?", notice.title.rawValue, button: "Delete")
    .button(icon(.trash), look: "quiet square", label: "Delete \(notice.title)")
  let unread: HTML = #" data-read-by="\#(NotificationEndpoints.markRead.path(notice.id))""#
  let join: HTML =
    #"<a class="button" href="\#(notice.link)#join"\#(if: !notice.isRead, unread)>Join</a>"#
  // Likes and comments are one topic, but only a comment leads to the thread.
  let isComment = notice.topic == .reactions && notice.link.hasSuffix("#comments")
  let symbol: Icon = isComment ? .chat : notice.topic.wording.symbol
  return """
    <li class="row\(if: !notice.isRead, " unread")" data-key="\(notice.id)">
      <span class="topic">\(icon(symbol))</span>
      <a class="grow" href="\(notice.link)"\(if: !notice.isRead, unread)>
        \(if: !notice.isRead, #"<span class="visually-hidden">Unread:</span>"#)
        <strong>\(notice.title)</strong>
        <span>\(notice.text)</span>
        <time class="muted" datetime="\(notice.sentAt)">
          \(sent.date.short(seenFrom: member.today).sentence), \(sent.clock)
        </time>
      </a>
      \(if: notice.topic.invitesToJoin, join)
      \(notice.isRead ? delete : markRead)
    </li>
    """
}

extension Icon {
  fileprivate static let noticeRead = Icon("check2")
}
