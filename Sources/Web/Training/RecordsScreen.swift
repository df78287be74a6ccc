import HTML
import KeepFitCore

/// Every exercise that the member has done, with the record that it is known for.
func recordsScreen(
  _ all: [(Exercise, ExerciseRecords)], matching text: Line?, for member: Member, _ visit: Visit
) -> Screen {
  let rows: [HTML] = all.compactMap { exercise, records in
    guard let record = records.best.first else { return nil }
    return """
      <li>
        <a class="row" href="/exercises/\(exercise.id)">
          <span class="grow">
            <strong>\(exercise.name)</strong>
            <span class="muted">\(record.label(for: exercise)) · \(record.date.short(seenFrom: member.today))</span>
          </span>
          <strong>\(record.wording(for: exercise, in: member.settings.unit))</strong>
          \(icon(.forward))
        </a>
      </li>
      """
  }
  let isSearch = text?.rawValue.isEmpty == false
  let none =
    isSearch
    ? emptyState(.records, "Nothing found", "Only exercises that you have logged are here.")
    : emptyState(
      .records, "No records yet", "Your first work set of any exercise is its first record.",
      action: waysToBegin)
  let browse: HTML = #"<a class="button" href="/train#/exercises">All exercises</a>"#
  return Screen(
    "Records", tab: .me,
    """
    \(heading("Records", backTo: "/me", "Me", action: browse))
    \(if: isSearch || !rows.isEmpty, searchBox("Search your records", answersIn: "found", visit))
    <div class="stack" id="found">\(rows.isEmpty ? none : #"<ul class="card list">\#(rows)</ul>"#)</div>
    """)
}
