import KeepFitCore
import SQL

/// Something that was reported, as the member who reported it saw it.
struct Evidence {
  let author: User.ID
  let text: String
  var pictureId: Picture.ID?
}

/// A kind of thing that members can report, and moderators take down.
protocol Reportable {
  /// Nothing, if the viewer may not see it.
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  /// Takes it away from everyone else. It may be gone already. What its author keeps holds its
  /// revision, so that an edit which waits on their phone is no conflict.
  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws
}

extension Report.Kind {
  var reportable: any Reportable.Type {
    switch self {
    case .person: ReportedPerson.self
    case .photo: ReportedPhoto.self
    case .workout: ReportedWorkout.self
    case .post: ReportedPost.self
    case .comment: ReportedComment.self
    case .message: ReportedMessage.self
    case .mentorOffer: ReportedMentorOffer.self
    case .routine: ReportedPlan<Routine>.self
    case .programme: ReportedPlan<Programme>.self
    case .exercise: ReportedExercise.self
    case .video: ReportedVideo.self
    case .live: ReportedSession.self
    case .liveMessage: ReportedLiveMessage.self
    }
  }
}
