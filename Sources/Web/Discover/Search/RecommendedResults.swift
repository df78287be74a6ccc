import HTML
import KeepFitCore
import Services

/// Recommended routines, with a few videos among them.
func recommendedResults(_ services: Services, for member: Member, _ visit: Visit) async throws
  -> HTML
{
  let query: RecommendationEndpoints.Query = try visit.query()
  let routines = try await services.recommendations.page(of: .routine, query, as: member.viewer)
  let videos = query.cursor == nil ? try await someVideos(services, query, for: member) : []
  let onAir = visit.asksOnly([]) ? try await sessionsOn(services, withinHours: 1, for: member) : nil
  var search = SearchQuery()
  (search.place, search.level, search.zone) = (query.place, query.level, query.zone)

  var everything = visit.request
  (everything.query["sort"], everything.query["cursor"]) = (SearchQuery.Sort.popular.rawValue, nil)
  let browse: HTML = #"<a class="button" href="\#(everything.target)">Browse everything</a>"#
  let none = emptyState(
    .discover, "Nothing new to suggest", "What you made or already like is left out here.",
    action: browse)
  let (first, rest) = (Array(routines.items.prefix(3)), Array(routines.items.dropFirst(3)))
  let count = routines.items.count + videos.count
  return """
    \(FilterChips(query: search).general())
    \(tally(count, hasMore: routines.next != nil))
    \(onAir)
    \(if: !first.isEmpty, listingGrid(first, for: member))
    \(if: !videos.isEmpty, listingGrid(videos, for: member))
    \(if: !rest.isEmpty, listingGrid(rest, for: member))
    \(count == 0 ? none : older(routines.next, from: visit, label: "More") ?? browse)
    """
}

/// The best few of the videos that are recommended to a member.
func someVideos(
  _ services: Services, _ query: RecommendationEndpoints.Query = .init(), for member: Member
) async throws -> [Listing] {
  guard member.uses(.video) else { return [] }
  var few = query
  few.limit = try Bounded(validating: 3)
  return try await services.recommendations.page(of: .video, few, as: member.viewer).items
}

extension Visit {
  /// Whether no other part of a search is filled in.
  func asksOnly(_ names: Set<String>) -> Bool {
    let parts: Set = [
      "q", "kind", "level", "place", "zone", "category", "tag", "length", "equipment", "sort",
      "cursor",
    ]
    return parts.subtracting(names).allSatisfy {
      request.query[$0, default: ""].allSatisfy(\.isWhitespace)
    }
  }
}
