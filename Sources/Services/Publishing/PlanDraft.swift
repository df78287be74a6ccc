import KeepFitCore

/// What the drafts of a routine and of a programme have in common: how it is shown, and to whom.
protocol PlanDraft {
  var title: Title { get set }
  var caption: Nullable<Line>? { get set }
  var pictureId: Nullable<Picture.ID>? { get set }
  var guide: Nullable<YouTubeLink>? { get set }
  var place: Place? { get set }
  var level: Routine.Level? { get set }
  var audience: Audience? { get set }
}

extension Routine.Draft: PlanDraft {}
extension Programme.Draft: PlanDraft {}

extension PlanDraft {
  /// What the changes leave out, the draft leaves out too, so saving it keeps what is stored.
  func applying(_ changes: Publication) -> Self {
    var draft = self
    draft.title = changes.title ?? title
    draft.caption = changes.caption
    draft.pictureId = changes.pictureId
    draft.guide = changes.guide
    draft.place = changes.place
    draft.level = changes.level
    draft.audience = changes.audience
    return draft
  }
}
