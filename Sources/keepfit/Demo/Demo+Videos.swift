import Foundation
import Gateways
import KeepFitCore
import Services

extension Demo {
  /// A few tiny clips, each liked by some members. Without ffmpeg and libvips there are none.
  func fillVideos(_ community: DemoCommunity) async throws -> [Video] {
    let (coach, members) = (community.staff, community.members)
    let clips: [(author: Viewer, clip: DemoClip)] = [
      (coach, DemoClip("Squat tempo", "weight_training", [.legs], ["barbell", "technique"])),
      (members[0], DemoClip("A steady bench press", "weight_training", [.chest], ["barbell"])),
      (members[1], DemoClip("Morning flow", "yoga", [.fullBody], ["morning", "no equipment"])),
      (members[4], DemoClip("Slow breathing before bed", "yoga", [.core], ["no equipment"])),
      (members[6], DemoClip("Sprint intervals", "hiit", [.cardio, .legs], ["intervals"])),
      (members[2], DemoClip("Loosen your shoulders", "stretching", [.shoulders], ["morning"])),
      (community.admin, DemoClip("Back squat to depth", "weight_training", [.legs], ["barbell"])),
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
      let arguments = clips.enumerated().flatMap { $1.clip.filming($0) }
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

/// A shape that keeps a pace to follow: a barbell that rises and falls, or a gliding block.
private struct DemoClip {
  private static let colours = [
    "2c3f9f", "9c2f0b", "176b47", "6a2c8f", "b3202c", "0a5c6e", "3b4250",
  ]

  private let title: Title
  private let category: String
  private let zones: [BodyZone]
  private let tags: [String]

  init(_ title: Title, _ category: String, _ zones: [BodyZone], _ tags: [String]) {
    self.title = title
    self.category = category
    self.zones = zones
    self.tags = tags
  }

  func draft() throws -> Video.Draft {
    var draft = Video.Draft(title: title, category: try Slug(validating: category))
    draft.description = "A demo clip: move at the pace of the shape."
    (draft.level, draft.zones, draft.audience) = (.beginner, zones, .campus)
    draft.tags = try tags.map(Tag.init(validating:))
    return draft
  }

  /// ffmpeg's arguments for a file that is named after a number.
  func filming(_ number: Int) -> [String] {
    let colour = "0x\(Self.colours[number % Self.colours.count])"
    let barbell = ["0:34:240:6", "24:0:14:74", "202:0:14:74"].map { "drawbox=\($0):white:fill" }
    let (shape, path) =
      category == "weight_training"
      ? ("\(colour):240x74:r=15,\(barbell.joined(separator: ","))", "120:98-80*cos(t*PI/2)")
      : ("white:48x48:r=15", "216-170*cos(t*PI/2):111-60*sin(t*PI)")
    let scene = "color=\(colour):480x270:r=15[back];color=\(shape)[shape];[back][shape]"
    return [
      "-filter_complex", "\(scene)overlay=\(path)[clip\(number)]", "-map", "[clip\(number)]",
      "-t", "8", "-preset", "ultrafast", "-threads", "1", "\(number).mp4",
    ]
  }
}
