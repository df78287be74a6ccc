import HTML
import KeepFitCore
import Services

/// Whatever matches, of every kind.
func mixedResults(_ services: Services, for member: Member, _ visit: Visit) async throws -> HTML {
  let query: SearchQuery = try visit.query()
  let found = try await services.search.everything(query, as: member.viewer)
  let chips = FilterChips(query: query)
  let isOfVideos = query.kind == .video || query.category != nil
  let activities = services.library.catalogue.activities
  let filters = chips.general(with: isOfVideos ? chips.category(among: activities) : nil)
  let exercises = found.exercises.map {
    linkRow(.activity, $0.name.rawValue, to: Listing.Key(.exercise, $0.id).page)
  }
  let others = [
    shortList(
      "People", found.people.map { personRow($0) }, all: DiscoverView.people.link(from: visit)),
    shortList(
      "Exercises", exercises,
      all: query.kind == nil ? visit.link(setting: "kind", to: "exercise") : nil),
  ].compactMap(\.self)
  let tags = isOfVideos || query.tag != nil ? try chips.tags(of: found.items, visit) : nil
  let none = nothingFound(query, visit) {
    emptyState(.discover, "Nothing is shared yet", "Routines and videos appear here once they are.")
  }
  // A few listings go first, so that neither they nor the rest are far down a phone's screen.
  let leading = others.isEmpty || query.kind != nil ? found.items.count : 3
  let (first, rest) = (Array(found.items.prefix(leading)), Array(found.items.dropFirst(leading)))
  return """
    \(filters)\(tags)
    \(tally(found.items.count + exercises.count + found.people.count, hasMore: found.next != nil))
    \(if: !first.isEmpty, listingGrid(first, for: member))
    \(if: !others.isEmpty, #"<div class="short-lists" data-key="others">\#(others)</div>"#)
    \(if: !rest.isEmpty, listingGrid(rest, for: member))
    \(if: found.items.isEmpty && others.isEmpty, none)
    \(older(found.next, from: visit, label: "More"))
    """
}

/// Until something is asked for, a few recommended ones come before them all.
func videoResults(_ services: Services, for member: Member, _ visit: Visit) async throws -> HTML {
  let query: SearchQuery = try visit.query()
  let found = try await services.search.listings(query.only(.video), as: member.viewer)
  let picked = visit.asksOnly(["cursor"]) ? try await someVideos(services, for: member) : []
  let others = found.items.filter { video in !picked.contains { $0.key == video.key } }
  let videos = query.cursor == nil ? picked + others : others
  let chips = FilterChips(query: query)
  let filters = chips.forVideos(among: services.library.catalogue.activities)
  let none = nothingFound(query, visit) {
    emptyState(
      .video, "No videos yet", "Upload one from your phone, or add a YouTube link.",
      action: #"<a class="button primary" href="/videos/new">Add a video</a>"#)
  }
  return """
    \(filters)\(try chips.tags(of: videos, visit))
    \(tally(videos.count, hasMore: found.next != nil))
    \(videos.isEmpty ? none : listingGrid(videos, for: member))
    \(older(found.next, from: visit, label: "More"))
    """
}

/// Until something is typed, the people of the member's campus or community.
func peopleResults(_ services: Services, for member: Member, _ visit: Visit) async throws -> HTML {
  let query: NameQuery = try visit.query()
  let isTyped = query.q?.rawValue.isEmpty == false
  let found =
    isTyped
    ? try await services.search.people(query, as: member.viewer)
    : try await services.people.find(query, as: member.viewer)
  let none =
    isTyped
    ? emptyState(.search, "Nobody matches", "Try the start of a name or a username.")
    : nobodyElse(for: member)
  return """
    \(tally(found.items.count, hasMore: found.next != nil))
    \(try await followableList(services, found, for: member, visit) ?? none)
    """
}

/// Tells a screen reader that the results have changed.
func tally(_ count: Int, hasMore: Bool) -> HTML {
  let words = count.counting("result") + (hasMore ? ", and more" : "")
  return #"<p class="visually-hidden" role="status" data-key="tally">\#(words)</p>"#
}

private func shortList(_ title: String, _ rows: [HTML], all path: String?) -> HTML? {
  guard !rows.isEmpty else { return nil }
  let link: HTML? = path.map {
    #"<a class="button quiet" href="\#($0)">All \#(title.lowercased())</a>"#
  }
  return """
    <section class="card" data-key="\(title)">
      <div class="spread"><h2>\(title)</h2>\(link)</div>
      <ul class="list">\(rows)</ul>
    </section>
    """
}

func nothingFound(_ query: SearchQuery, _ visit: Visit, atAll: () -> HTML) -> HTML {
  if query.isFiltered {
    var request = visit.request
    request.query = request.query.filter { $0.key == "q" }
    return emptyState(
      .search, "Nothing matches", "There may be more without the filters.",
      action: #"<a class="button primary" href="\#(request.target)">Clear filters</a>"#)
  }
  guard !query.text.isEmpty else { return atAll() }
  return emptyState(.search, "Nothing matches", "Try fewer words, an exercise or a body zone.")
}
