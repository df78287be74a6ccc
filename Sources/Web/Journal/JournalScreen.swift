import HTML
import KeepFitCore

extension Icon {
  static let journal = Icon("journal-text")
  fileprivate static let fold = Icon("chevron-up")
}

func journalScreen(_ page: JournalPage, in week: JournalWeek, recent: [Meal], for member: Member)
  -> Screen
{
  let today: HTML? =
    page.date == member.today ? nil : #"<a class="button" href="/journal">Back to today</a>"#
  return Screen(
    "Journal, \(page.date.short(seenFrom: member.today))", tab: .me,
    """
    \(heading("Journal", backTo: "/me", "Me", action: today))
    <div class="columns" data-script="journal" data-key="\(page.date)">
      <div class="stack">
        \(week.card(showing: page.date, today: member.today))
        \(workoutList(page, for: member))
      </div>
      <div class="stack" data-script="undo">
        \(mealsCard(page, recent: recent))
        \(notesCard(page))
      </div>
    </div>
    """)
}

/// A part of the day that shows what is written, and opens to the form that changes it. The form
/// that clears it is always there, because a form closes the part that it stands in.
func journalPart(
  _ symbol: Icon, _ title: String, figures: String? = nil, text: String?, form: HTML, clear: Form,
  restore: HTML?
) -> HTML {
  let button = clear.button("Clear \(title.lowercased())", look: "quiet danger")
  return """
    <details class="journal-part">
      <summary class="row">
        \(icon(symbol))
        <span class="grow">
          <span class="spread"><strong>\(title)</strong> <span class="muted">\(figures)</span></span>
          <span class="note">\(text)</span>
        </span>
        \(icon(text == nil ? .add : .edit))\(icon(.fold))
      </summary>
      <div class="stack">
        \(form)
        \(Form.undoable(button, restore: restore))
      </div>
    </details>
    """
}

private func workoutList(_ page: JournalPage, for member: Member) -> HTML {
  let rows = page.workouts.map { workout in
    linkRow(
      workout.exercises.isEmpty ? .activity : .train, workout.title.rawValue,
      detail: workout.times.map {
        workout.hasLength ? "\($0) · \(workout.activeSeconds.asDuration)" : $0
      },
      to: "/workouts/\(workout.id)")
  }
  let none =
    if page.date < member.today {
      linkRow(.train, "A rest day", detail: "Or log a workout", to: "/train#/past/\(page.date)")
    } else {
      linkRow(.train, "No workout yet", detail: "Go to Train", to: "/train")
    }
  return #"<ul class="card list" aria-label="Workouts">\#(rows.isEmpty ? [none] : rows)</ul>"#
}

private func notesCard(_ page: JournalPage) -> HTML {
  let field = Field("text", "Sleep, mood, aches, anything else", scope: "notes")
  let form = Form(JournalEndpoints.saveNotes, page.date, then: .refresh(saying: "Saved"))
    .asking(field.lines(page.notes, attributes: #"rows="5""#), button: "Save notes")
  let clear = Form(JournalEndpoints.clearNotes, page.date, then: .refresh(saying: "Cleared"))
  let restore = page.notes.map {
    Form.restoring(JournalEndpoints.saveNotes, page.date, Field.hidden("text", $0.rawValue))
  }
  let part = journalPart(
    .journal, "Notes", text: page.notes?.rawValue, form: form, clear: clear, restore: restore)
  return #"<div class="card list">\#(part)</div>"#
}
