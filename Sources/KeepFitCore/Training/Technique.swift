/// What one member is shown of how an exercise is done.
public struct Technique: Codable, Hashable, Sendable {
  public let exerciseId: Exercise.ID
  public package(set) var pictureId: Picture.ID?
  public package(set) var videoId: Video.ID?

  package init(of exerciseId: Exercise.ID, pictureId: Picture.ID? = nil, videoId: Video.ID?) {
    self.exerciseId = exerciseId
    self.pictureId = pictureId
    self.videoId = videoId
  }
}

/// A video that an admin attaches to a built-in exercise.
public struct Clip: Codable, Hashable, Sendable {
  /// Whom a clip is for. A campus's own takes the place of the server's.
  public enum Scope: String, Choice {
    case server, campus
  }

  /// One of the admin's own videos.
  public var videoId: Video.ID

  public init(videoId: Video.ID) { self.videoId = videoId }
}
