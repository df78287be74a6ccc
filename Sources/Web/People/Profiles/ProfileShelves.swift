import HTML
import KeepFitCore
import Services

/// The first few of someone's photos, records, routines and videos. What they share none of is left out.
func profileShelves(_ services: Services, of user: User, for member: Member) async throws -> HTML {
  let (few, viewer) = (PageQuery(limit: 6), member.viewer)
  let photos = try await services.photos.list(of: user.id, few, as: viewer)
  let bests = try await services.people.records(of: user.id, few, as: viewer)

  func shelf<Item>(_ title: String, _ page: Page<Item>, _ content: HTML) -> HTML {
    let all: HTML =
      #"<a href="\#(user.id.page)/\#(title.lowercased())">All \#(title.lowercased())</a>"#
    return """
      <section class="stack" data-key="\(title)">
        <div class="spread section-head"><h2>\(title)</h2>\(if: page.next != nil, all)</div>
        \(content)
      </section>
      """
  }
  var made: [HTML] = []
  for kind in Listing.Kind.onProfiles {
    let page = try await services.shelves.shared(by: user.id, .init(kind, limit: 4), as: viewer)
    if !page.items.isEmpty {
      made.append(shelf(kind.plural.sentence, page, listingGrid(page.items, for: member)))
    }
  }
  let isOwn = user.id == viewer.id
  let pictures: HTML =
    #"<div class="card">\#(gallery(photos.items))\#(if: isOwn, addPhotoForm(for: member))</div>"#
  return """
    \(if: isOwn || !photos.items.isEmpty, shelf("Photos", photos, pictures))
    \(if: !bests.items.isEmpty, shelf("Records", bests, bestList(bests.items, for: member)))
    \(made)
    """
}

/// Someone's best sets, as they typed them.
func bestList(_ bests: [Person.Best], for member: Member) -> HTML {
  let rows: [HTML] = bests.map { best in
    """
    <li class="row">
      <span class="grow">
        <strong>\(best.exercise.name)</strong>
        <span class="muted">\(best.record.date.short(seenFrom: member.today).sentence)</span>
      </span>
      <strong class="figures">\(best.record.set.wording(for: best.exercise.kind))</strong>
    </li>
    """
  }
  return #"<ul class="card list">\#(rows)</ul>"#
}

extension Listing.Kind {
  static let onProfiles: [Self] = [.routine, .programme, .video, .exercise]
}
