import KeepFitCore
import Services

extension Demo {
  /// Two shared exercises, one of them saved, and a clip on a built-in one.
  func fillExercises(_ community: DemoCommunity, showing videos: [Video]) async throws {
    func liftingClip(of member: Viewer) -> Video.ID? {
      videos.first { $0.author.id == member.id && $0.category == Activity.Effort.lifting.id }?.id
    }
    var squat = Exercise.Draft(name: "Tempo squat", kind: .weight, equipment: .barbell)
    (squat.zones, squat.muscles, squat.audience) = ([.legs], [.quads, .glutes], .campus)
    squat.videoId = Nullable(wrappedValue: liftingClip(of: community.staff))
    var hang = Exercise.Draft(name: "Towel hang", kind: .time, equipment: .bars)
    (hang.zones, hang.muscles, hang.audience) = ([.arms], [.forearms], .everyone)

    let saved = Identifier<Exercise>()
    _ = try await services.exercises.save(squat, id: saved, as: community.staff)
    _ = try await services.exercises.save(hang, id: Identifier(), as: community.members[3])
    try await services.responses.like(Listing.Key(.exercise, saved), as: community.admin)

    guard let video = liftingClip(of: community.admin) else { return }
    try await services.clips.attach(
      Clip(videoId: video), to: Slug(builtIn: "squat-barbell"), for: .server, as: community.admin)
  }
}
