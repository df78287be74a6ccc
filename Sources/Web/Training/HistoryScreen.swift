import HTML
import HTTP
import KeepFitCore
import Services

/// The top of the list, the calendar and the deleted workouts.
func historyHeading(current: String) -> HTML {
  let add: HTML = #"<a class="button" href="/train#/past">\#(icon(.add)) Add past</a>"#
  let views: KeyValuePairs = [
    "List": "/history", "Calendar": "/history/calendar", "Deleted": "/history/deleted",
  ]
  return """
    \(heading("History", backTo: "/me", "Me", action: add))
    \(chips("Views of history", views, current: current))
    """
}

func historyScreen(
  _ entries: [History.Entry], next: String?, matching search: Line?, undoing deleted: Workout.ID?,
  for member: Member, _ visit: Visit
) -> Screen {
  let notice: HTML? = deleted.map { id in
    """
    <div class="notice" role="status">
      <span class="grow">Workout deleted.</span>
      \(restoreForm(id).button("Undo"))
    </div>
    """
  }
  let months = Dictionary(grouping: entries, by: \.workout.localDate.firstOfMonth).sorted {
    $0.key > $1.key
  }
  let list: [HTML] = months.map { month, entries in
    """
    <h2 class="section-head">\(month.monthAndYear)</h2>
    <div class="columns cards">\(entries.map { workoutCard($0, matching: search, for: member) })</div>
    """
  }
  let isSearch = search?.rawValue.isEmpty == false
  let records = Request(method: "GET", path: "/records", query: ["q": search?.rawValue ?? ""])
  let none =
    isSearch
    ? emptyState(
      .search, "No workout matches",
      "Search looks in titles and notes. Every session of an exercise is under Records.",
      action: #"<a class="button" href="\#(records.target)">Search Records</a>"#)
    : emptyState(
      .history, "No workouts yet", "Every workout you finish is kept here.", action: waysToBegin)
  return Screen(
    "History", tab: .me,
    """
    \(historyHeading(current: "/history"))
    \(notice)
    \(if: isSearch || !list.isEmpty, searchBox("Search titles and notes", answersIn: "found", visit))
    <div class="stack" id="found">
      \(list.isEmpty ? [none] : list)
      \(older(next, from: visit))
    </div>
    """)
}

func deletedScreen(_ workouts: Page<Workout>, for member: Member, _ visit: Visit) -> Screen {
  let rows: [HTML] = workouts.items.map { workout in
    """
    <li class="row" data-key="\(workout.id)">
      <span class="grow">
        <strong>\(workout.title)</strong>
        <span class="muted">\(workout.localDate.long(seenFrom: member.today))</span>
      </span>
      \(restoreForm(workout.id).button("Restore", label: "Restore \(workout.title)"))
    </li>
    """
  }
  let rule = "A deleted workout can be restored for 30 days."
  let list: HTML = #"<p class="muted">\#(rule)</p><ul class="card list">\#(rows)</ul>"#
  return Screen(
    "Deleted workouts", tab: .me,
    """
    \(historyHeading(current: "/history/deleted"))
    \(rows.isEmpty ? emptyState(.trash, "Nothing deleted", rule) : list)
    \(older(workouts.next, from: visit))
    """)
}

private func restoreForm(_ id: Workout.ID) -> Form {
  Form(WorkoutEndpoints.restore, id, then: .go(to: "/workouts/\(id)"))
}
