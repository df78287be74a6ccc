import KeepFitCore
import SQL

/// The audience rule, as it applies to the tables of feeds.
extension Viewer {
  /// Whether the viewer may write and pin announcements in their circle.
  package var mayAnnounce: Bool {
    switch standing {
    case .community: isServerAdmin
    case .member(_, let role): isServerAdmin || role >= .staff
    case .lapsed: false
    }
  }

  /// Whether the viewer may see a row of `posts`.
  var maySeePost: SQL {
    """
    (\(hasSameCampus("posts")) AND (posts.user_id = \(id) OR EXISTS (
      SELECT 1 FROM users AS author WHERE author.id = posts.user_id AND \(mayReach("author")))))
    """
  }

  /// Whether the viewer, who may see what it is on, may see a row of `comments`.
  var maySeeComment: SQL {
    """
    (\(mayKnowMember("comments.user_id")) AND (comments.mentor_id IS NULL
      OR comments.mentor_id = \(id)
      OR \(mayKnowMember("comments.mentor_id")) AND EXISTS (
        SELECT 1 FROM workouts AS own WHERE own.id = comments.workout_id AND own.user_id = \(id))))
    """
  }

  /// `mayKnow`, for a column that holds a member's id.
  func mayKnowMember(_ member: SQL) -> SQL {
    "EXISTS (SELECT 1 FROM users AS known WHERE known.id = \(member) AND \(mayKnow("known")))"
  }
}

extension Feed: SQLConvertible {}
extension FeedItem.Kind: SQLConvertible {}
extension Post.Kind: SQLConvertible {}
extension Record.Kind: SQLConvertible {}
