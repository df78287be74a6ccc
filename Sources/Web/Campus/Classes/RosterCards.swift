import HTML
import KeepFitCore

/// Who is booked and who is waiting, and from an hour before the class the buttons for who came.
func rosterCards(
  _ roster: ClassRoster, of gymClass: GymClass, search: Line?, found: [User], at now: Instant
) -> HTML {
  let desk = RosterDesk(gymClass: gymClass, now: now)
  let (present, unmarked) = (
    roster.booked.count { $0.mark == .present }, roster.booked.count { $0.mark == nil }
  )
  let rest = Form(ClassEndpoints.mark, gymClass.id, then: .refresh(saying: nil))
    .confirming(
      "Mark \(unmarked.counting("no-show"))?", "It counts towards any cap on no-shows.",
      button: "Mark"
    )
    .wrapping(
      #"\#(Field.hidden("mark", "noShow"))<button class="button wide">Mark the rest as no-shows</button>"#
    )
  let booked: [HTML] = roster.booked.map {
    desk.row($0.user, note: $0.isWalkIn ? "Walk-in" : nil, desk.marks(for: $0))
  }
  let waiting: [HTML] = zip(1..., roster.waiting).map { turn, entry in
    desk.row(
      entry.user, note: "Number \(turn)", "\(desk.letIn(entry.user))\(desk.remove(entry.user))")
  }
  let waitlist: HTML = """
    <section class="card roster" aria-label="Waitlist" data-key="waitlist">
      <h2>Waitlist</h2>
      <ol class="list">\(waiting)</ol>
    </section>
    """
  return """
    <section class="card roster" aria-label="Roster" data-key="roster">
      <div class="spread">
        <h2>Roster</h2>
        <span class="muted">\(desk.isOpen ? "\(present) of \(booked.count) here" : "\(booked.count) booked")</span>
      </div>
      \(if: booked.isEmpty, #"<p class="muted">Nobody has booked.</p>"#)
      <ul class="list">\(booked)</ul>
      \(if: desk.hasStarted && unmarked > 0, rest)
      \(if: now < gymClass.doorsOpenAt, #"<p class="hint">Attendance and walk-ins open an hour before the class.</p>"#)
    </section>
    \(if: !waiting.isEmpty, waitlist)
    \(if: desk.isOpen, desk.walkInCard(search: search, found: found))
    """
}
