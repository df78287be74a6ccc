import HTML
import KeepFitCore

/// A member's videos, with those that are not playable first, and the room that they take.
func ownVideosScreen(
  _ ready: Page<Listing>, _ allowance: VideoAllowance, _ visit: Visit, for member: Member
) -> Screen {
  let pending = visit.request.query["cursor"] == nil ? allowance.pending : []
  let rows = pending.map(pendingRow) + ready.items.map { readyRow($0, for: member) }
  let list: HTML =
    rows.isEmpty
    ? emptyState(.video, "No videos yet", "Share a workout to follow, or show how a lift is done.")
    : #"<ul class="card list">\#(rows)</ul>"#
  let add: HTML = #"<a class="button primary" href="/videos/new">\#(icon(.add)) Add</a>"#
  return Screen(
    "My videos", tab: .me, isNarrow: true,
    """
    \(heading("My videos", backTo: "/me", "Me", action: add))
    \(list)
    \(older(ready.next, from: visit))
    <div class="card">
      <progress aria-label="Room used" value="\(allowance.usedBytes)"
        max="\(allowance.limits.quotaBytes)"></progress>
      <p class="muted">\(allowance.summary) An unfinished upload counts for up to a day.</p>
    </div>
    \(live(.videos))
    """)
}

private func pendingRow(_ video: Video) -> HTML {
  let hasFailed = video.state == .failed
  return row(
    video.title, hasFailed ? "Failed. \(video.failure ?? "")" : "Getting it ready…",
    thumb: icon(hasFailed ? .unplayable : .processing), to: video.page)
}

private func readyRow(_ listing: Listing, for member: Member) -> HTML {
  let poster: HTML? = listing.pictureId.map {
    #"<img src="\#($0.path(.small))" alt="" loading="lazy">"#
  }
  let facts = [
    listing.seconds?.asStopwatch, listing.audience.label(for: member),
    listing.likes.counting("like"),
  ]
  return row(
    listing.title, facts.compactMap(\.self).joined(separator: " · "),
    thumb: "\(poster)\(icon(.start))", to: listing.key.page)
}

private func row(_ title: Title, _ detail: String, thumb: HTML, to page: String) -> HTML {
  """
  <li data-key="\(page)">
    <a class="row" href="\(page)">
      <span class="video-thumb">\(thumb)</span>
      <span class="grow"><strong>\(title)</strong> <span class="muted">\(detail)</span></span>
    </a>
  </li>
  """
}

extension VideoAllowance {
  var summary: String {
    "You have used \(usedBytes.asFileSize) of your \(limits.quotaBytes.asFileSize)."
  }
}
