import HTML
import KeepFitCore
import Services

/// What a new campus still lacks, for its admins.
func firstSteps(_ services: Services, in campus: Campus, for member: Member) async throws -> HTML? {
  let (viewer, path) = (member.viewer, "/campuses/\(campus.id)")
  var steps: [HTML] = []
  if try await services.classes.venues(of: campus.id, as: viewer).isEmpty {
    steps.append(
      linkRow(
        .facility, "Add a facility", detail: "A gym, a pool or a studio, with its hours",
        to: "\(path)/facilities/new"))
  }
  let everyClass = GymClass.Query(from: LocalDate(dayNumber: 0), limit: 1)
  if try await services.classes.list(campus.id, everyClass, as: viewer).items.isEmpty {
    steps.append(
      linkRow(.classes, "Add a class", detail: "Once, or every week", to: "\(path)/classes/new"))
  }
  let members = try await services.campusMembers.list(campus.id, .init(limit: 2), as: viewer)
  if members.items.allSatisfy({ $0.id == viewer.id }) {
    steps.append(
      linkRow(
        .invite, "Invite your staff and members", detail: "Or put up the join code",
        to: "\(path)/invitations"))
  }
  guard !steps.isEmpty else { return nil }
  return titledList("First steps", steps)
}

/// What staff need on a shift: each facility's counter, and the rosters of today's classes.
func shiftCards(_ services: Services, in campus: Campus, for member: Member) async throws -> HTML {
  let (now, today) = (services.clock.now, services.clock.today(in: campus.timeZone))
  let desks = try await services.classes.venues(of: campus.id, as: member.viewer).map {
    linkRow(.facility, $0.name.rawValue, to: "/facilities/\($0.id)/desk")
  }
  let query = GymClass.Query(from: today, to: today, limit: 100)
  let rosters = try await services.classes.list(campus.id, query, as: member.viewer).items.map {
    classRow($0, action: bookedBadge($0), at: now)
  }
  return """
    \(if: !desks.isEmpty, titledList("Front desk", desks))
    \(if: !rosters.isEmpty, titledList("Today’s rosters", rosters))
    """
}

private func titledList(_ title: String, _ rows: [HTML]) -> HTML {
  """
  <section class="stack" aria-label="\(title)">
    <h2 class="section-head">\(title)</h2>
    <ul class="card list">\(rows)</ul>
  </section>
  """
}
