import Foundation
import Gateways
import KeepFitCore
import Services

extension Demo {
  /// A few tiny clips, each liked by some members. Without ffmpeg and libvips there are none.
  func fillVideos(_ community: DemoCommunity) async throws -> [Video] {
    let (coach, members) = (community.staff, community.members)
    let (lifting, noEquipment) = ("weight_training", "no equipment")
    let clips: [(author: Viewer, clip: DemoClip)] = [
      (coach, DemoClip("Squat tempo", .squat, lifting, [.legs], ["barbell", "technique"])),
      (members[0], DemoClip("A steady bench press", .benchPress, lifting, [.chest], ["barbell"])),
      (
        members[1], DemoClip("Morning flow", .lunge, "yoga", [.fullBody], ["morning", noEquipment])
      ),
      (
        members[4],
        DemoClip("Slow breathing before bed", .breathing, "yoga", [.core], [noEquipment])
      ),
      (members[6], DemoClip("Sprint intervals", .sprint, "hiit", [.cardio, .legs], ["intervals"])),
      (
        members[2],
        DemoClip("Loosen your shoulders", .reach, "stretching", [.shoulders], ["morning"])
      ),
      (community.admin, DemoClip("Back squat to depth", .squat, lifting, [.legs], ["barbell"])),
    ]
    let uploaded = try await upload(clips)
    // Only a video that is ready can be liked.
    try await services.jobs.convertVideos()
    var ready: [Video] = []
    for (id, (author, _)) in zip(uploaded, clips) {
      let video = try await services.videos.video(id, as: author)
      if video.state == .ready { ready.append(video) }
    }
    for (video, likes) in zip(ready, [9, 4, 8, 1, 3, 5, 2]) {
      let fans = ([community.admin, community.student] + members).filter {
        $0.id != video.author.id
      }
      for fan in fans.suffix(likes) {
        try await services.responses.like(Listing.Key(.video, video.id), as: fan)
      }
    }
    return ready
  }

  private func upload(_ clips: [(author: Viewer, clip: DemoClip)]) async throws -> [Video.ID] {
    try await Scratch(FileManager.default.temporaryDirectory).withFolder { folder in
      let arguments = try clips.enumerated().flatMap { try $1.clip.filming($0, in: folder) }
      let outcome = try await Program(name: "ffmpeg", seconds: 60, megabytes: 1_000)
        .run(arguments, in: folder)
      guard outcome == .succeeded else { return [] }
      var ids: [Video.ID] = []
      for (number, (author, clip)) in clips.enumerated() {
        let video = try await services.videos.add(
          file: folder.appending(path: "\(number).mp4"), draft: clip.draft(), as: author)
        ids.append(video.id)
      }
      return ids
    }
  }
}

/// Two stick figures that keep a pace to follow.
private struct DemoClip {
  private static let framesOfRepetition = 48
  private static let colours = [
    "2c3f9f", "9c2f0b", "176b47", "6a2c8f", "b3202c", "0a5c6e", "3b4250",
  ]

  private let title: Title
  private let movement: DemoMovement
  private let category: String
  private let zones: [BodyZone]
  private let tags: [String]

  init(
    _ title: Title, _ movement: DemoMovement, _ category: String, _ zones: [BodyZone],
    _ tags: [String]
  ) {
    self.title = title
    self.movement = movement
    self.category = category
    self.zones = zones
    self.tags = tags
  }

  func draft() throws -> Video.Draft {
    var draft = Video.Draft(title: title, category: try Slug(validating: category))
    draft.description = "A demo clip: keep pace with the two figures."
    (draft.level, draft.zones, draft.audience) = (.beginner, zones, .campus)
    draft.tags = try tags.map(Tag.init(validating:))
    return draft
  }

  /// Draws one repetition, and gives ffmpeg's arguments for two in a file named after a number.
  func filming(_ number: Int, in folder: URL) throws -> [String] {
    let (colour, frames) = (
      "#\(Self.colours[number % Self.colours.count])", Self.framesOfRepetition
    )
    for frame in 0..<frames {
      try Data(movement.picture(at: Double(frame) / Double(frames), on: colour).utf8)
        .write(to: folder.appending(path: "\(number)-\(frame).svg"))
    }
    return [
      "-framerate", "\(frames / 4)", "-i", "\(number)-%d.svg", "-map", "\(number)",
      "-vf", "format=yuv420p,loop=1:\(frames)", "-preset", "ultrafast", "-threads", "1",
      "\(number).mp4",
    ]
  }
}
