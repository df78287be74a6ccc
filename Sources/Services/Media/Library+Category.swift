import KeepFitCore

extension Library {
  /// A video or a live session is filed under one of the activities.
  func requireCategory(_ id: Activity.ID) throws(Problem) {
    guard activity(id) != nil else {
      throw .invalid("category", "Use the id of an activity, such as yoga.")
    }
  }
}
