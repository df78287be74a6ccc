import HTML
import KeepFitCore
import Services

/// A class in a list: its time, its name and what the member can do about it.
func classRow(
  _ gymClass: GymClass, showingDay: Bool = false, conflict: ClassConflict? = nil, action: HTML?,
  at now: Instant
) -> HTML {
  let start = gymClass.startsAt.local(in: gymClass.timeZone)
  let today = now.local(in: gymClass.timeZone).date
  let day = showingDay ? start.date.heading(seenFrom: today, isShort: true) : nil
  let details = [day, gymClass.availability(at: now), gymClass.facilityName?.rawValue].compactMap(
    \.self)
  let warning: HTML? = conflict.map {
    #"<span class="conflict">\#($0.wording(for: gymClass))</span>"#
  }
  return """
    <li class="row class-row\(if: gymClass.isCancelled, " cancelled")" data-key="\(gymClass.id)">
      <time datetime="\(gymClass.startsAt)">\(start.clock)</time>
      <a class="grow" href="/classes/\(gymClass.id)">
        <strong>\(gymClass.title)</strong>
        <span class="muted">\(details.joined(separator: " · "))</span>
        \(warning)
      </a>
      \(action)
    </li>
    """
}

/// What staff see in place of a button.
func bookedBadge(_ gymClass: GymClass) -> HTML {
  #"<span class="badge">\#(gymClass.booked) of \#(gymClass.capacity)<span class="visually-hidden"> booked</span></span>"#
}

/// Book, Waitlist, or the way out of either. Nothing while there is nothing to do.
func bookingButton(_ gymClass: GymClass, isWide: Bool = false, at now: Instant) -> HTML? {
  guard !gymClass.isCancelled else { return nil }
  let name = "\(gymClass.title), \(gymClass.startsAt.inWords(in: gymClass.timeZone, seenFrom: now))"
  func button(_ form: Form, _ text: String, look: String = "") -> HTML {
    form.button(
      "\(text)", look: isWide ? "wide \(look)" : look, label: isWide ? nil : "\(text): \(name)")
  }

  switch gymClass.myStatus {
  case .booked:
    guard now < gymClass.cancellingClosesAt else {
      return isWide ? nil : #"<span class="badge">Booked</span>"#
    }
    let cancel = Form(
      ClassEndpoints.unbook, gymClass.id, then: .refresh(saying: "Booking cancelled")
    ).confirming(
      "Cancel your booking?",
      gymClass.waiting > 0 ? "\(name). Your place goes to the first on the waitlist." : "\(name).",
      button: "Give up my place")
    return button(cancel, isWide ? "Cancel booking" : "Booked", look: isWide ? "danger" : "held")
  case .waitlisted:
    guard now < gymClass.startsAt else { return nil }
    let leave = Form(
      ClassEndpoints.unbook, gymClass.id, then: .refresh(saying: "You left the waitlist")
    )
    .confirming("Leave the waitlist?", "\(name). You lose your turn.", button: "Leave")
    return button(leave, isWide ? "Leave the waitlist" : "Waiting")
  case nil:
    guard now >= gymClass.bookingOpensAt, now < gymClass.bookingClosesAt else { return nil }
    // The last place may go meanwhile, so the fresh page says what came of it.
    let book = Form(ClassEndpoints.book, gymClass.id, then: .refresh(saying: nil))
    return gymClass.placesLeft > 0
      ? button(book, "Book", look: "primary")
      : button(book, isWide ? "Join the waitlist" : "Waitlist")
  }
}

extension GymClass {
  /// Such as `4 places left` or `Full · 2 waiting`.
  func availability(at now: Instant) -> String {
    if isCancelled { return "Cancelled" }
    if now >= endsAt { return "Ended" }
    if now >= startsAt { return "Under way" }
    if let myPosition { return "Number \(myPosition) on the waitlist" }
    if myStatus == .booked { return (minutes.rawValue * 60).asDuration }
    if now >= bookingClosesAt { return "Booking closed" }
    if now < bookingOpensAt {
      let (opening, today) = (bookingOpensAt.local(in: timeZone), now.local(in: timeZone).date)
      return "Booking opens \(opening.date.short(seenFrom: today)) at \(opening.clock)"
    }
    if placesLeft > 0 { return "\(placesLeft.counting("place")) left" }
    return waiting > 0 ? "Full · \(waiting) waiting" : "Full"
  }
}

extension LocalDate {
  /// `Today`, `Tomorrow`, or the weekday and the date.
  func heading(seenFrom today: LocalDate, isShort: Bool = false) -> String {
    switch dayNumber - today.dayNumber {
    case 0: "Today"
    case 1: "Tomorrow"
    default:
      isShort
        ? "\(weekday.rawValue.sentence.prefix(3)) \(short(seenFrom: today))" : long(seenFrom: today)
    }
  }
}
