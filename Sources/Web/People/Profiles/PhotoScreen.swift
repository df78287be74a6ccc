import HTML
import KeepFitCore
import Services

/// One photo, whole. Its owner changes it here, and others can report it.
func photoScreen(_ photo: Photo, of owner: User, for member: Member) -> Screen {
  let date = photo.addedAt.local(in: member.settings.timeZone).date
  let added: HTML = "\(date.short(seenFrom: member.today).sentence)"
  let side: HTML =
    owner.id == member.viewer.id
    ? photoEditor(photo, for: member)
    : #"<div class="card"><div class="spread">\#(byline(owner, added))\#(reportLink(.photo, photo.id))</div></div>"#
  return Screen(
    "Photo · \(owner.name)", tab: member.tab(showing: owner),
    """
    \(heading("Photo", backTo: owner.id.page, owner.name.rawValue))
    <div class="columns">
      <div class="card">
        <img class="whole-photo" src="\(photo.pictureId.path(.large))" alt="\(photo.alternativeText)">
        \(if: !photo.caption.rawValue.isEmpty, "<p>\(photo.caption)</p>")
      </div>
      <div class="stack">\(side)</div>
    </div>
    \(live(.people, .standing))
    """)
}

/// A grid of photos, each leading to its page.
func gallery(_ photos: [Photo]) -> HTML {
  let tiles: [HTML] = photos.map { photo in
    """
    <li data-key="\(photo.id)">
      <a href="/photos/\(photo.id)">
        <img src="\(photo.pictureId.path(.small))" alt="\(photo.alternativeText)" loading="lazy">
      </a>
    </li>
    """
  }
  return #"<ul class="gallery">\#(tiles)</ul>"#
}

func addPhotoForm(for member: Member) -> HTML {
  let form = Form(PersonEndpoints.addPhoto, then: .refresh(saying: "Added")).asking(
    """
    \(Field("pictureId", "Picture", clears: true).picture(nil))
    \(photoFields(caption: nil, audience: .followers, for: member))
    """, button: "Add to my photos")
  return #"<details class="fold"><summary>Add a photo</summary>\#(form)</details>"#
}

private func photoEditor(_ photo: Photo, for member: Member) -> HTML {
  let change = Form(PersonEndpoints.changePhoto, photo.id, then: .refresh(saying: "Saved"))
    .asking(
      photoFields(caption: photo.caption, audience: photo.audience, for: member), button: "Save")
  let delete = Form(PersonEndpoints.deletePhoto, photo.id, then: .go(to: photo.userId.page))
    .confirming("Delete this photo?", "This cannot be undone.", button: "Delete")
  return
    #"<div class="card">\#(change)</div>\#(delete.button("Delete this photo", look: "danger"))"#
}

private func photoFields(caption: Line?, audience: Audience, for member: Member) -> HTML {
  let audiences = Field("audience", "Who sees it").audiences(audience, for: member)
  return
    #"\#(Field("caption", "Caption").text(caption, attributes: #"maxlength="300""#))\#(audiences)"#
}

extension Photo {
  fileprivate var alternativeText: String { caption.rawValue.isEmpty ? "Photo" : caption.rawValue }
}
