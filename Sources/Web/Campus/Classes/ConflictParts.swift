import HTML
import KeepFitCore
import Services

/// Tells staff that a class's facility is taken or closed, on its day or on a later one.
func conflictNotice(_ services: Services, from gymClass: GymClass, for member: Member) async throws
  -> HTML?
{
  let found = try await services.classes.conflicts(from: gymClass.id, as: member.viewer)
  guard let first = found.first else { return nil }
  let day = first.gymClass.date.long(seenFrom: member.today)
  let when: HTML =
    first.gymClass.id == gymClass.id
    ? "at this time" : #"on <a href="/classes/\#(first.gymClass.id)">\#(day)</a>"#
  let later = found.count > 1 ? " Check \((found.count - 1).counting("later date")) too." : ""
  return """
    <p class="notice" role="note" data-key="conflict">
      \(icon(.conflict))
      <span class="grow">\(first.conflict.wording(for: first.gymClass)) \(when).\(later)</span>
    </p>
    """
}

extension ClassConflict {
  /// Such as `Studio 2 also has Yoga`.
  func wording(for gymClass: GymClass) -> String {
    let facility = gymClass.facilityName?.rawValue ?? "The facility"
    return switch self {
    case .sharedWith(let other): "\(facility) also has \(other)"
    case .closed: "\(facility) is closed"
    }
  }
}

extension Icon {
  fileprivate static let conflict = Icon("exclamation-triangle")
}
