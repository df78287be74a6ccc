import Foundation
import KeepFitCore
import Services

extension Demo {
  private static let bios: [Bio] = [
    "Two years of push, pull and legs. A made-up member, like everyone here.",
    "Runs the barbell class. Ask me about your squat.", "Every day is bench day.",
    "In at six, out by seven.", "New to all this. Be kind.", "One bell, twenty minutes.",
    "Cheap protein powder! Message me for prices!",
  ]

  /// A PNG of a white barbell on orange.
  private static let barbell = """
    iVBORw0KGgoAAAANSUhEUgAAAUAAAAFAAQMAAAD3XjfpAAAABlBMVEXIOAz///+D5U/7AAAAU0lEQVR42u3XMQ6AMAhA
    0W49dq/MDbBjE02NLsbw3gb5KwOtAQAAAF8YmTcLoVC4LOMq7KdWKBQKhT8N57gTwoKhmxEKhcIaoW9YKHwcAgAAAC8d
    afIR44/WunAAAAAASUVORK5CYII=
    """

  func fillProfiles(_ community: DemoCommunity) async throws {
    let (demo, coach, members) = (community.admin, community.staff, community.members)
    for (member, bio) in zip([demo, coach] + members, Self.bios) {
      _ = try await services.introductions.change(.init(bio: bio), as: member)
    }
    for member in members { _ = try await services.follows.follow(coach.id, as: member) }
    for member in [coach] + members.prefix(4) {
      _ = try await services.follows.follow(member.id, as: demo)
      _ = try await services.follows.follow(demo.id, as: member)
    }
    for day in DemoProgramme.days.prefix(2) {
      var routine = day.routine
      routine.audience = .campus
      _ = try await services.routines.save(routine, id: Routine.ID(), as: coach)
    }
    let seller = Report.Subject(kind: .person, id: try Slug(validating: members[4].id.rawValue))
    try await services.reports.make(Report.Draft(seller, reason: .spam), as: members[0])
    try await addPicture(as: coach)
  }

  /// On a server without libvips, the demo does without it.
  private func addPicture(as member: Viewer) async throws {
    guard let file = Data(base64Encoded: Self.barbell, options: .ignoreUnknownCharacters),
      let picture = try? await services.pictures.add(file, as: member)
    else { return }
    _ = try await services.introductions.change(
      .init(pictureId: .set(picture.id)), as: member)
    _ = try await services.photos.add(
      Photo.Draft(pictureId: picture.id, caption: "The class’s new badge", audience: .campus),
      as: member)
  }
}
