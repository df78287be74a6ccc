import HTML
import KeepFitCore
import Services

func facilityScreen(
  _ facility: Facility, _ busyness: Busyness, on day: Weekday?, at now: Instant, for member: Member
) -> Screen {
  let role = member.viewer.role(in: facility.campusId)
  let desk: HTML = #"<a class="button" href="/facilities/\#(facility.id)/desk">Front desk</a>"#
  let edit: HTML = #"<a class="button" href="/facilities/\#(facility.id)/edit">Edit</a>"#
  let equipment: HTML = """
    <section class="card"><h2>Equipment</h2><p class="note grow">\(facility.equipment)</p></section>
    """
  return Screen(
    facility.name.rawValue, tab: .campus,
    """
    \(heading(facility.name.rawValue, backTo: "/campus", "Campus", action: role == .admin ? edit : nil))
    <div class="columns">
      <div class="stack">
        <section class="card facility">
          \(occupancyNow(facility, at: now))
          \(checkInButton(facility, look: "primary", for: member))
          \(if: role != .member, desk)
        </section>
        \(keepingCountsFresh())
        \(usualCard(facility, busyness, on: day, at: now, for: member))
      </div>
      <div class="stack">
        \(hoursCard(facility, today: now.local(in: facility.timeZone).date, for: member))
        \(if: facility.equipment != "", equipment)
        \(directionsCard(facility))
      </div>
    </div>
    \(live(.facilities))
    """)
}

/// Where the poster's code leads. Opening it changes nothing: its button does.
func checkInScreen(_ facility: Facility, at now: Instant, for member: Member) -> Screen {
  let longer = Form(FacilityEndpoints.checkIn, facility.id, then: .refresh(saying: "Extended"))
    .button("Stay longer", look: "wide")
  return Screen(
    "Check in", tab: .campus, isNarrow: true,
    """
    \(heading(facility.name.rawValue, backTo: "/campus", "Campus"))
    <section class="card facility">
      \(occupancyNow(facility, at: now))
      \(checkInButton(facility, look: "primary", for: member))
      \(if: facility.checkedInUntil != nil, longer)
    </section>
    <p class="muted">
      Only staff can see that you are in. If you forget to check out, that is done for you after
      \((facility.checkInMinutes.rawValue * 60).asDuration), or at closing time.
    </p>
    \(live(.facilities))\(keepingCountsFresh())
    """)
}

private func occupancyNow(_ facility: Facility, at now: Instant) -> HTML {
  let people = facility.occupancy.count.map {
    "\($0.grouped) of \(facility.capacity.rawValue.grouped) inside"
  }
  return """
    \(occupancyHead("\(people ?? "Right now")", facility.occupancy, at: now, in: facility.timeZone))
    \(fullnessBar(facility.occupancy))
    """
}

private func usualCard(
  _ facility: Facility, _ busyness: Busyness, on day: Weekday?, at now: Instant, for member: Member
) -> HTML {
  let time = now.local(in: facility.timeZone)
  let day = day ?? time.date.weekday
  func path(_ day: Weekday) -> String { "/facilities/\(facility.id)?day=\(day.rawValue)" }
  let days = member.weekdays.map {
    (name: String($0.rawValue.prefix(3)).sentence, path: path($0))
  }
  let isNow = day == time.date.weekday && facility.occupancy.state != .closed
  let bars = hourBars(
    busyness.hours(on: day), now: isNow ? time.hour : nil, at: facility.occupancy.percent)
  let week: HTML = """
    \(chips("Weekday", days, current: path(day)))
    \(bars ?? #"<p class="muted">There are too few counts from \#(day.rawValue.sentence)s.</p>"#)
    <details><summary>Show the whole week</summary>\(usualWeekTable(busyness, for: member))</details>
    """
  return """
    <section class="card usual">
      <h2>How busy it usually is</h2>
      \(busyness.hours.isEmpty ? tooFewCounts : week)
    </section>
    """
}

private func hoursCard(_ facility: Facility, today: LocalDate, for member: Member) -> HTML {
  let days: [HTML] = member.weekdays.map { weekday in
    let times = facility.hours.first { $0.weekday == weekday }?.times.rawValue ?? ""
    return """
      <div class="spread"\(if: weekday == today.weekday, #" aria-current="date""#)>
        <dt>\(weekday.rawValue.sentence)</dt>
        <dd>\(times.isEmpty ? "Closed" : times.replacing("-", with: "–"))</dd>
      </div>
      """
  }
  let week: HTML =
    facility.hours.allSatisfy(\.times.periods.isEmpty)
    ? "<p>Open at all hours.</p>" : #"<dl class="weekly-hours">\#(days)</dl>"#
  let closures: [HTML] = facility.closures.map {
    #"<li class="notice"><span class="grow"><strong>Closed \#($0.wording(seenFrom: today))</strong>\#($0.reason)</span></li>"#
  }
  let zone: HTML = #"<p class="muted">Times are those of \#(facility.timeZone).</p>"#
  return """
    <section class="card">
      <h2>Opening hours</h2>
      \(if: !closures.isEmpty, #"<ul class="stack closures">\#(closures)</ul>"#)
      \(week)
      \(if: facility.timeZone != member.settings.timeZone, zone)
    </section>
    """
}

private func directionsCard(_ facility: Facility) -> HTML? {
  let address = [facility.address, facility.postalCode].map(\.rawValue).filter { !$0.isEmpty }
    .joined(separator: ", ")
  let directions = directionLinks(
    to: facility.position, address: address, googlePlaceId: facility.googlePlaceId?.rawValue)
  return directions.map {
    """
    <section class="card">
      <h2>Getting there</h2>
      \(if: !address.isEmpty, #"<p class="grow">\#(address)</p>"#)
      \($0)
    </section>
    """
  }
}
