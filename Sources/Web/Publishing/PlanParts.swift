import HTML
import KeepFitCore
import Services

/// The card that introduces a routine or a programme: its cover, author, likes, facts and credit.
func introduction<Plan>(of shown: ShownPlan<Plan>, action: HTML? = nil) -> HTML {
  let listing = shown.listing
  let author = listing.author.map { byline($0) } ?? #"<p class="muted">Built into KeepFit</p>"#
  return """
    <section class="card plan-introduction" aria-label="About">
      \(cover(of: listing))
      <div class="spread">\(author)\(if: listing.audience != .private, heart(of: listing))</div>
      \(particulars(of: shown))
      \(action)
    </section>
    \(if: !shown.isOwn, viewCounter(listing.key))
    """
}

func reportRow<Plan>(for shown: ShownPlan<Plan>) -> HTML? {
  let listing = shown.listing
  guard !shown.isOwn, listing.author != nil else { return nil }
  let link = reportLink(listing.kind == .routine ? .routine : .programme, listing.id)
  return #"<div class="tools">\#(link)</div>"#
}

/// The caption, the facts and the credit.
func particulars<Plan>(of shown: ShownPlan<Plan>) -> HTML {
  let listing = shown.listing
  let length = listing.seconds.map {
    "About \($0.asEstimate)\(listing.kind == .programme ? " a workout" : "")"
  }
  let facts = [listing.place?.rawValue, listing.level?.rawValue, length].compactMap { $0?.sentence }
  let badges: [HTML] = (facts + listing.zones.map(\.label.sentence)).map {
    #"<li class="badge">\#($0)</li>"#
  }
  let needs = listing.equipment.filter { $0 != .other }.map(\.label).joined(separator: ", ")
  return """
    \(listing.caption.map { #"<p dir="auto">\#($0)</p>"# as HTML })
    <ul class="plan-facts" aria-label="Place, level, length and body zones">\(badges)</ul>
    \(if: !needs.isEmpty, #"<p class="muted">Equipment: \#(needs)</p>"#)
    \(shown.credit.map { #"<p class="muted">Adapted from \#($0.wording(for: listing.kind)).</p>"# as HTML })
    """
}

func guideCard<Plan>(of shown: ShownPlan<Plan>) -> HTML? {
  shown.guide.map { #"<section class="card"><h2>Video guide</h2>\#(youTubePlayer($0))</section>"# }
}

/// The row that leads an author to sharing, and says who sees it now.
func shareRow<Plan>(for shown: ShownPlan<Plan>, _ member: Member) -> HTML? {
  guard let sharing = shown.sharing, member.uses(.community) else { return nil }
  if let removal = keptPrivateRow(for: shown) { return removal }
  let audience = shown.listing.audience.label(sharing)
  return linkRow(
    .share, "Share", detail: shown.hasLink ? "\(audience), and whoever has the link" : audience,
    to: "\(shown.listing.key.page)/share")
}

/// The row that makes the member a copy, and opens it in Train's editor.
func copyRow<Plan>(_ endpoints: PublicationEndpoints<Plan>, _ id: Identifier<Plan>, editor: String)
  -> HTML
{
  let form = Form(endpoints.copy, id, then: .go(to: "/train#/\(editor)/{id}")).wrapping(
    """
    <button class="row">
      \(icon(.adapt))
      <span class="grow">
        <strong>Copy and change</strong>
        <span class="muted">Your own version, with credit to this one</span>
      </span>
      \(icon(.forward))
    </button>
    """)
  return "<li>\(form)</li>"
}

extension ShownPlan.Credit {
  fileprivate func wording(for kind: Listing.Kind) -> HTML {
    guard case .original(let original) = self else { return "another \(kind.rawValue)" }
    let author: HTML? = original.author.map { #" by <a href="\#($0.id.page)">\#($0.name)</a>"# }
    return #"<a href="\#(original.key.page)">\#(original.title)</a>\#(author)"#
  }
}
