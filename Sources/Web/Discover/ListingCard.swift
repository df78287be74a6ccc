import HTML
import KeepFitCore

extension Icon {
  static let discover = Icon("compass")
  static let onAir = Icon("broadcast")
  static let video = Icon("play-circle")
  static let liked = Icon("heart-fill")
  fileprivate static let park = Icon("tree")
  fileprivate static let gym = Icon("lightning-charge")
  fileprivate static let weeks = Icon("calendar3")
}

/// Cards, in as many columns as fit.
func listingGrid(_ listings: [Listing], for member: Member) -> HTML {
  #"<div class="listings">\#(listings.map { listingCard($0, for: member) })</div>"#
}

func listingCard(_ listing: Listing, under byline: HTML? = nil, for member: Member) -> HTML {
  """
  <article class="card listing" data-key="\(listing.key.page)">
    \(byline)
    \(cover(of: listing))
    <div class="spread">
      <h2><a href="\(listing.key.page)">\(listing.title)</a></h2>
      \(listing.session?.badge ?? heart(of: listing))
    </div>
    <p class="muted">\(listing.facts(for: member).joined(separator: " · "))</p>
    \(listing.session.flatMap { $0.state == .scheduled ? startTime($0.startsAt) : nil })
    \(listing.reason.map { #"<p class="reason">\#($0)</p>"# as HTML })
  </article>
  """
}

/// A card is the same for everyone, so it is the device that puts this in local time.
private func startTime(_ time: Instant) -> HTML {
  #"<time class="reason" datetime="\#(time)" data-script="local-time"></time>"#
}

/// Its picture or, without one, a colour that its id picks and an icon for what it is.
func cover(of listing: Listing) -> HTML {
  let tone = listing.id.rawValue.utf8.reduce(0) { ($0 + Int($1)) % 5 }
  let picture: HTML? = listing.pictureId.map {
    #"<img src="\#($0.path(.large))" alt="" loading="lazy">"#
  }
  let showsIcon = picture == nil || listing.kind == .video
  return
    #"<div class="cover tone-\#(tone)">\#(picture)\#(if: showsIcon, icon(listing.symbol))</div>"#
}

/// The heart with its count. Liking something is also how one saves it.
func heart(of listing: Listing) -> HTML {
  let endpoint = (listing.isLiked ? ListingEndpoints.unlike : ListingEndpoints.like)(listing.kind)
  return Form(endpoint, listing.id, then: .refresh(saying: nil)).wrapping(
    """
    <button class="heart" aria-pressed="\(listing.isLiked ? "true" : "false")"
      \(if: [.routine, .exercise].contains(listing.kind), "data-syncs-device")
      aria-label="Like \(listing.title), \(listing.likes.counting("like"))">
      \(icon(listing.isLiked ? .liked : .like)) \(listing.likes.grouped)
    </button>
    """)
}

/// Tells the server, once the page has been drawn, that the member has looked at something.
func viewCounter(_ key: Listing.Key) -> HTML {
  #"<div hidden data-script="viewed" data-path="\#(ListingEndpoints.view(key.kind).path(key.id))"></div>"#
}

extension Listing {
  /// Such as Park, Beginner, "Back, arms" and 25 min.
  fileprivate func facts(for member: Member) -> [String] {
    let what =
      category.flatMap { member.library.activity($0)?.name } ?? (kind == .routine ? nil : "\(kind)")
    let body = zones.isEmpty ? nil : zones.prefix(3).map(\.label).joined(separator: ", ")
    let length = seconds.map {
      [.routine, .programme].contains(kind) ? $0.asEstimate : $0.asDuration
    }
    return [what, place?.rawValue, level?.rawValue, body, length?.replacing(" ", with: "\u{A0}")]
      .compactMap { $0?.sentence }
  }

  var symbol: Icon {
    switch kind {
    case .video: .video
    case .live: .onAir
    case .programme: .weeks
    case .exercise: .activity
    case .routine: place == .park ? .park : place == .home ? .today : .gym
    }
  }
}
