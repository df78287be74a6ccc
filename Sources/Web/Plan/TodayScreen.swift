import HTML
import KeepFitCore
import Services

/// What other features put on Today.
struct TodayExtras {
  private(set) var chats: HTML?
  private(set) var meetUps: HTML?
  private(set) var following: HTML?
  let inbox: HTML?
  let quietestTime: HTML?
  let classes: HTML?
  let forYou: HTML?
  let sessions: HTML?
  let mentors: FromMentors

  init(_ services: Services, planned routine: Routine?, for member: Member) async throws {
    let hasCampus = member.uses(.campus) && member.viewer.campus != nil
    async let picks = Web.forYou(services, for: member)
    inbox = try await inboxButton(services, for: member)
    quietestTime =
      hasCampus ? try await Web.quietestTime(services, doing: routine, for: member) : nil
    classes = hasCampus ? try await bookedClasses(services, for: member) : nil
    mentors = try await FromMentors(services, for: member)
    sessions = try await sessionsOn(services, withinHours: 24, for: member)
    forYou = try await picks
    guard member.uses(.community) else { return }
    chats = try await chatsButton(services, for: member)
    meetUps = try await Web.meetUps(services, for: member)
    following = try await followingFeed(services, for: member)
  }
}

func todayScreen(
  _ outlook: Plans.Outlook, recent: [History.Entry], extras: TodayExtras, for member: Member
) -> Screen {
  let isFull = !member.settings.logOnly
  let timer = linkRow(
    .activity, "Time an activity", detail: "A run, a ride, a class", to: "/train#/timer")
  let none = emptyState(
    .history, "Your log starts here",
    "Finish a workout and it appears here, with the records you set.",
    action: #"<a class="button" href="/import">Import from another app</a>"#)
  return Screen(
    "Today", tab: .today,
    """
    \(heading("Today", under: member.today.long(seenFrom: member.today), action: #"<div class="actions">\#(createButton(for: member))\#(extras.chats)\#(extras.inbox)</div>"#))
    <div class="columns">
      <div class="stack">
        \(outlook.routine.map { nextCard($0, outlook, hint: extras.quietestTime, from: extras.mentors.giver(of: $0.id), for: member) })
        \(weekCard(outlook, for: member))
        \(extras.sessions)
        \(extras.classes)
        \(extras.meetUps)
        \(isFull ? weightCard(outlook.today, for: member) : nil)
        <ul class="card list">
          \(linkRow(.add, "Empty workout", detail: "Pick exercises as you go", to: "/train#/start"))
          \(if: isFull, timer)
          \(if: isFull, linkRow(.journal, "Journal", detail: "Meals and notes", to: "/journal"))
          \(linkRow(.progress, "Progress", detail: "Charts and trends", to: "/progress"))
          \(linkRow(.plan, "Plan", detail: "Goals, training days and programmes", to: "/plan"))
        </ul>
      </div>
      <section class="stack">
        \(extras.forYou)
        \(extras.following)
        \(if: !recent.isEmpty, #"<div class="spread section-head"><h2>Recent</h2><a href="/history">History</a></div>"#)
        \(recent.isEmpty ? [none] : recent.map { workoutCard($0, for: member) })
      </section>
    </div>
    \(extras.mentors.updates)
    \(if: member.uses(.live), live(.live))
    """)
}

private func weekCard(_ outlook: Plans.Outlook, for member: Member) -> HTML {
  let (today, first) = (outlook.today, member.today.startOfWeek(on: member.settings.weekStart))
  let days: [HTML] = (0..<7).map(first.adding(days:)).map { date in
    let mark = dayMark(
      date, showing: String(date.weekday.rawValue.prefix(1)).sentence, count: outlook.week[date],
      for: member)
    guard today.agenda.trainingDays.contains(date.weekday) else { return mark }
    return
      #"<div class="training-day">\#(mark)<span class="visually-hidden">A training day</span></div>"#
  }
  let streak: HTML = "<span> · \(today.streakWeeks)-week streak</span>"
  let done = today.workoutsThisWeek
  let count =
    today.agenda.weeklyGoal.map { "\(done) of \($0)" }
    ?? (done == 0 ? "No workouts yet" : done.counting("workout"))
  return """
    <section class="card" aria-label="This week">
      <div class="spread">
        <h2>This week</h2>
        <span class="muted">\(count)\(if: today.streakWeeks > 1, streak)</span>
      </div>
      <div class="days">\(days)</div>
    </section>
    """
}

private func weightCard(_ today: Today, for member: Member) -> HTML? {
  let unit = member.settings.unit
  let wording = { (goal: Weight) in goal.kilograms.kilograms(in: unit, places: 1) }
  guard let trend = today.weightTrend else {
    return today.goalWeight.map { goal in
      let row = linkRow(
        .bodyWeight, "Weigh in", detail: "To see your trend against \(wording(goal))",
        to: "/me/weight")
      return #"<ul class="card list">\#(row)</ul>"#
    }
  }
  let rate: HTML? = trend.kilogramsPerWeek.map {
    stat("Per week", "\(if: $0 / unit.size >= 0.005, "+")\($0.kilograms(in: unit, places: 2))")
  }
  let goal: HTML? = today.goalWeight.map { goal in
    let gap = goal.kilograms - trend.kilograms
    let left = "\(gap.magnitude.kilograms(in: unit, places: 1)) to \(gap < 0 ? "lose" : "gain")"
    return stat("Goal \(wording(goal))", "\(gap.magnitude < 0.25 ? "Reached" : left)")
  }
  return """
    <a class="card" href="/health">
      <div class="spread">
        <h2>Weight</h2>
        <span class="muted">Weighed \(trend.date.short(seenFrom: member.today))</span>
      </div>
      <dl class="stats">\(stat("Trend", "\(trend.kilograms.kilograms(in: unit, places: 1))"))\(rate)\(goal)</dl>
    </a>
    """
}
