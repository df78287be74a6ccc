import KeepFitCore
import SQL

/// What a mentee can let their mentor see.
enum Confidence {
  case workouts, body, meals
}

/// The audience rule. Every query that can return another member, or anything of theirs, takes its
/// condition from here. A `person` is a row of `users`, by its name in the query.
extension Viewer {
  /// Whether the viewer may see a row of a table that has a `user_id` and an `audience`.
  func maySee(_ table: SQL) -> SQL {
    """
    (\(table).user_id = \(id) OR EXISTS (
      SELECT 1 FROM users AS owner WHERE owner.id = \(table).user_id AND \(mayReach("owner")) AND (
        \(table).audience = 'everyone'
        OR \(table).audience = 'campus' AND \(isInCircle("owner"))
        OR \(table).audience = 'followers' AND \(follows("owner.id")))))
    """
  }

  /// The same for a workout, or a row that has a workout's audience: a mentor may be shown them all.
  func maySeeWorkout(_ table: SQL) -> SQL {
    "(\(maySee(table)) OR \(mentors("\(table).user_id", trustedWith: .workouts)))"
  }

  /// Whether the viewer may know that someone exists, by name and picture. Whoever follows the
  /// viewer from behind a campus's wall has shown themselves, so that they can be removed.
  func mayKnow(_ person: SQL) -> SQL {
    """
    (\(person).id = \(id) OR \(isUnhidden(person)) AND (\(isWithinWalls(person)) OR EXISTS (
      SELECT 1 FROM follows WHERE follower_id = \(person).id AND followee_id = \(id))))
    """
  }

  /// Whether what someone shares can reach the viewer at all.
  func mayReach(_ person: SQL) -> SQL { "(\(isUnhidden(person)) AND \(isWithinWalls(person)))" }

  /// Whether someone is of the viewer's campus or, for a viewer in none, of the server's community.
  /// This holds both ways, as buddies, chats and mentors need.
  func isNeighbour(_ person: SQL) -> SQL { "(\(mayReach(person)) AND \(isInCircle(person)))" }

  /// Whether the member with this id has the viewer as their mentor, and shows them something.
  func mentors(_ member: SQL, trustedWith confidence: Confidence) -> SQL {
    let isShared: SQL =
      switch confidence {
      case .workouts: "shares_workouts = 1"
      case .body: "shares_body = 1"
      case .meals: "shares_meals = 1"
      }
    return """
      EXISTS (
        SELECT 1 FROM mentorships JOIN users AS mentee ON mentee.id = mentee_id
        WHERE mentor_id = \(id) AND mentee_id = \(member) AND is_accepted = 1 AND \(isShared)
          AND \(isNeighbour("mentee")))
      """
  }

  /// The viewer's campus, or the community. Someone whose membership has lapsed is in no circle.
  var circle: Channel? {
    switch standing {
    case .community: .community
    case .member(let campus, _): .campus(campus)
    case .lapsed: nil
    }
  }

  /// Whether only a campus's wall could stand between the two.
  func isWithinWalls(_ person: SQL) -> SQL {
    """
    (\(person).campus_id IS NULL OR (
      (\(isInCircle(person))
        OR EXISTS (SELECT 1 FROM campuses WHERE campuses.id = \(person).campus_id AND is_open = 1))
      AND NOT EXISTS (
        SELECT 1 FROM memberships AS own
        WHERE own.user_id = \(person).id AND own.campus_id = \(person).campus_id
          AND own.lapses_at <= \(asOf))))
    """
  }

  func follows(_ member: SQL) -> SQL {
    """
    EXISTS (
      SELECT 1 FROM follows WHERE follower_id = \(id) AND followee_id = \(member) AND is_accepted = 1)
    """
  }

  /// `IS TRUE` hides the campus from SQLite's planner, which would walk all its members to find a few.
  func isInCircle(_ person: SQL) -> SQL { "((\(hasSameCampus(person))) IS TRUE)" }

  /// As `isNeighbour`, for a query that does mean to walk all of `users` who are.
  var allNeighbours: SQL { "(\(mayReach("users")) AND \(hasSameCampus("users")))" }

  /// Whether a row with a `campus_id` is of the circle that the viewer is in now.
  func hasSameCampus(_ person: SQL) -> SQL {
    switch standing {
    case .community: "\(person).campus_id IS NULL"
    case .member(let campus, _): "\(person).campus_id = \(campus)"
    case .lapsed: "1 = 0"
    }
  }

  private func isUnhidden(_ person: SQL) -> SQL {
    features.contains(.community) ? isOnTerms(with: person) : "1 = 0"
  }

  /// Whether neither a suspension nor a block stands between the two. That is all that hides what
  /// an admin has put up for everyone.
  func isOnTerms(with person: SQL) -> SQL {
    """
    \(person).suspended_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker_id = \(id) AND blocked_id = \(person).id)
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker_id = \(person).id AND blocked_id = \(id))
    """
  }
}
