import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addLiveSessions() {
    let services = services
    let sessions = services.liveSessions

    show("/live/new") { visit, member in
      let wanted: SessionForm.Query = try visit.query()
      var gymClass: GymClass?
      if let id = wanted.classId {
        gymClass = try await services.classes.gymClass(id, as: member.viewer)
      }
      var model: LiveSession?
      if let id = wanted.like { model = try await sessions.session(id, as: member.viewer) }
      return SessionForm(services, for: member).newScreen(
        through: wanted.provider, among: sessions.providers(for: member.viewer), of: gymClass,
        like: model, visit)
    }

    show("/live/{id}") { visit, member in
      let id: LiveSession.ID = try visit.path()
      do {
        let session = try await sessions.session(id, as: member.viewer)
        return try await SessionScreen(services, session, for: member).screen
      } catch let problem as Problem where problem.status == 403 {
        return removedScreen(id, problem)
      }
    }

    show("/live/{id}/edit") { visit, member in
      let session = try await sessions.session(visit.path(), as: member.viewer)
      guard session.host.id == member.viewer.id, session.state != .ended else {
        throw Problem.notFound("page")
      }
      return SessionForm(services, for: member).editScreen(session)
    }

    show(DiscoverView.live.path) { visit, member in
      DiscoverView.live.screen(
        try await liveResults(services, for: member, visit), for: member, visit)
    }
  }
}

/// It goes on listening, as the host may let the member back in.
private func removedScreen(_ id: LiveSession.ID, _ problem: Problem) -> Screen {
  let others: HTML = #"<a class="button" href="\#(DiscoverView.live.path)">See what else is on</a>"#
  return Screen(
    "Removed", tab: .discover, isNarrow: true,
    """
    \(heading("Live", backTo: "/discover", "Discover"))
    \(emptyState(.onAir, "You are no longer in this session", problem.detail, action: others))
    <div class="tools">\(reportLink(.live, id))</div>
    \(live(.live))
    """)
}

/// What is on and coming up or, once something is asked for, the sessions that match.
private func liveResults(_ services: Services, for member: Member, _ visit: Visit) async throws
  -> HTML
{
  let query: SearchQuery = try visit.query()
  let found: Page<LiveSession>
  if visit.asksOnly(["cursor"]) {
    found = try await services.liveSessions.list(visit.query(), as: member.viewer)
  } else {
    let page = try await services.search.listings(query.only(.live), as: member.viewer)
    found = Page(items: page.items.compactMap(\.session), next: page.next)
  }
  let none = nothingFound(query, visit) {
    emptyState(
      .onAir, "Nothing is on", "Live and upcoming workouts appear here.",
      action: #"<a class="button primary" href="/live/new">Go live</a>"#)
  }
  return """
    \(FilterChips(query: query).forSessions(among: services.library.catalogue.activities))
    \(tally(found.items.count, hasMore: found.next != nil))
    \(sessionList(found.items, for: member) ?? none)
    \(older(found.next, from: visit, label: "More"))
    """
}
