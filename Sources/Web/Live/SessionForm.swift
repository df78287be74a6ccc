import HTML
import KeepFitCore
import Services

/// The screens on which a live session is made or changed.
struct SessionForm {
  struct Query: Decodable {
    var provider: LiveSession.Provider?
    var classId: GymClass.ID?
    /// The session whose details the new one starts from.
    var like: LiveSession.ID?
  }

  private let activities: [Activity]
  private let recordingLimits: VideoLimits?
  private let member: Member

  init(_ services: Services, for member: Member) {
    activities = services.library.catalogue.activities
    recordingLimits = services.liveSessions.recordingLimits
    self.member = member
  }

  func newScreen(
    through wanted: LiveSession.Provider?, among providers: [LiveSession.Provider],
    of gymClass: GymClass?, like model: LiveSession?, _ visit: Visit
  ) -> Screen {
    let provider = providers.first { $0 == wanted ?? model?.provider } ?? providers.first ?? .link
    // An instructor teaches the campus, and may have no followers yet.
    let isStaff = member.viewer.campus.map { member.viewer.role(in: $0) != .member } ?? false
    let watchers = model?.audience ?? (isStaff ? .campus : .followers)
    func path(_ provider: LiveSession.Provider) -> String {
      visit.link(setting: "provider", to: provider.rawValue)
    }
    let ways = providers.map { (name: $0.wording.name, path: path($0)) }
    let setting: HTML =
      gymClass.map { Field.hidden("classId", $0.id.rawValue) }
      ?? "\(audience(watchers))\(start(nil))"
    let form = Form(LiveEndpoints.create, then: .go(to: "/live/{id}")).asking(
      """
      <div class="card form">
        <p class="muted">\(provider.wording.advice)</p>
        \(Field.hidden("provider", provider.rawValue))
        \(details(title: gymClass?.title ?? model?.title, category: model?.category, level: model?.level))
        \(carrier(provider, link: model?.link, isRecorded: model?.isRecorded ?? false))
        \(setting)
      </div>
      """, button: "Create session")
    let title = gymClass == nil ? "Go live" : "Stream this class"
    return Screen(
      title, tab: .discover, isNarrow: true,
      """
      \(heading(title, backTo: DiscoverView.live.path, "Live"))
      \(if: ways.count > 1, chips("How", ways, current: path(provider)))
      \(form)
      """)
  }

  func editScreen(_ session: LiveSession) -> Screen {
    let form = Form(LiveEndpoints.change, session.id, then: .go(to: session.id.page)).asking(
      """
      <div class="card form">
        \(details(title: session.title, category: session.category, level: session.level))
        \(carrier(session.provider, link: session.link, isRecorded: session.isRecorded))
        \(if: session.classId == nil, audience(session.audience))
        \(if: session.state == .scheduled, start(session.startsAt))
      </div>
      """, button: "Save")
    return Screen(
      "Edit session", tab: .discover, isNarrow: true,
      "\(heading("Edit session", backTo: session.id.page, session.title.rawValue))\(form)")
  }

  private func details(title: Title?, category: Activity.ID?, level: Routine.Level?) -> HTML {
    """
    \(Field("title", "Title").text(title, attributes: #"autocomplete="off" required"#))
    <div class="fields">
      \(Field.category(category, among: activities))
      \(Field("level", "Level", clears: true).select(level))
    </div>
    """
  }

  private func carrier(_ provider: LiveSession.Provider, link: SecureLink?, isRecorded: Bool)
    -> HTML?
  {
    switch provider {
    case .zoom: return nil
    case .link:
      return Field("link", "Link", hint: "Only your audience sees it, and only until the end.")
        .text(link, attributes: #"type="url" autocomplete="off" required"#)
    case .builtin:
      guard member.uses(.video), let recordingLimits else { return nil }
      let hint =
        "It becomes one of your videos, with the same audience. \(recordingLimits.summary.sentence)."
      return Field("isRecorded", "Keep a recording", hint: hint).toggle(isRecorded)
    }
  }

  private func audience(_ chosen: Audience) -> HTML {
    Field("audience", "Who can watch").audiences(chosen, for: member)
  }

  private func start(_ time: Instant?) -> HTML {
    let field = Field(
      "startsAt", "Starts", hint: time == nil ? "Leave it empty to start now." : nil, clears: true)
    let zone = member.settings.timeZone
    let value = time.map { $0.local(in: zone) }.map { "\($0.date)T\($0.clock)" }
    return field.labelled(
      .instant,
      """
      <input type="datetime-local" \(field.control) value="\(value)" data-zone="\(zone)"
        \(if: time != nil, "required")>
      """)
  }
}

extension LiveSession.Provider {
  fileprivate var wording: (name: String, advice: String) {
    switch self {
    case .builtin: ("My camera", "You see a preview next. Nobody sees you until you go live.")
    case .zoom: ("Zoom", "A meeting is made for you. The session is live while it runs.")
    case .link: ("A link", "For Jitsi, Meet, YouTube or the like. You say here when you pause.")
    }
  }
}
