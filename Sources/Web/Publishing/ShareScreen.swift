import HTML
import KeepFitCore
import Services

/// Where an author says how a routine or a programme is shown, and to whom.
func shareScreen<Plan>(
  _ shown: ShownPlan<Plan>, _ endpoints: PublicationEndpoints<Plan>, _ id: Identifier<Plan>
) throws(Problem) -> Screen {
  guard let sharing = shown.sharing else { throw .notFound("page") }
  let listing = shown.listing
  let (title, noun) = (listing.title.rawValue, listing.kind.rawValue)
  let seen =
    "They see its notes and weights, and your own exercises in it with their photos and videos."
  let guide = Field("guide", "YouTube guide", hint: "The address of a video.", clears: true)
  let removal = keptPrivateRow(for: shown).map { #"<ul class="card list">\#($0)</ul>"# as HTML }
  let form = Form(endpoints.publish, id, then: .go(to: listing.key.page)).asking(
    """
    \(Field("title", "Title").text(title, attributes: #"required maxlength="200""#))
    \(Field("caption", "Caption", clears: true).text(listing.caption, attributes: #"maxlength="300""#))
    \(Field("pictureId", "Cover photo", clears: true).picture(listing.pictureId))
    \(Field("place", "Place").segments(listing.place, [.home: "Home", .park: "Park", .gym: "Gym"]))
    \(Field("level", "Level").segments(
      listing.level, [.beginner: "Beginner", .medium: "Medium", .expert: "Expert"]))
    \(guide.text(shown.guide, attributes: #"inputmode="url" autocomplete="off""#))
    \(if: removal == nil, Field("audience", "Who sees this \(noun)", hint: seen).audiences(listing.audience, sharing))
    """, button: "Save")
  return Screen(
    "Share \(title)", tab: listing.kind == .routine ? .train : .today,
    """
    \(heading("Share", backTo: listing.key.page, title))
    \(removal)
    <div class="columns">
      <section class="card">\(form)</section>
      \(if: removal == nil, linkCard(endpoints, id, noun: noun, hasLink: shown.hasLink))
    </div>
    """)
}

private func linkCard<Plan>(
  _ endpoints: PublicationEndpoints<Plan>, _ id: Identifier<Plan>, noun: String, hasLink: Bool
) -> HTML {
  let make = Form(
    endpoints.makeLink, id,
    then: .reveal("url", title: "Your link", advice: "Copy it now: it is shown only once."))
  let renew = make.confirming(
    "Make a new link?", "The one that you have given out will stop working.", button: "Make it")
  let drop = Form(endpoints.dropLink, id, then: .refresh(saying: "The link no longer works."))
  let buttons: HTML =
    hasLink
    ? "\(renew.button("Make a new link"))\(drop.button("End the link", look: "danger"))"
    : make.button("Make a link")
  return """
    <section class="card">
      <h2>A link for anyone</h2>
      <p class="muted">
        Whoever has it sees this \(noun), its cover and your name, and can follow along without an
        account. Search engines are told to keep out.
      </p>
      \(if: hasLink, #"<p class="good">A link is out, and working.</p>"#)
      <div class="actions" data-key="\(hasLink ? "linked" : "unlinked")">\(buttons)</div>
    </section>
    """
}
