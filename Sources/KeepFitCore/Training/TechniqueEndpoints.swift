/// Exercises' photos and videos, and admins' clips.
public enum TechniqueEndpoints {
  public static let read = Endpoint<Exercise.ID, Nothing, Technique>(
    .get, "exercises/{id}/technique", "Read which photo and video one is shown for an exercise")

  public static func attach(_ scope: Clip.Scope) -> Endpoint<Exercise.ID, Clip, Nothing> {
    Endpoint(
      .put, "exercises/{id}/\(scope)-clip",
      "Attach a clip to a built-in exercise for the \(scope), as its admin")
  }

  public static func remove(_ scope: Clip.Scope) -> Endpoint<Exercise.ID, Nothing, Nothing> {
    Endpoint(
      .delete, "exercises/{id}/\(scope)-clip",
      "Remove the \(scope)'s clip from a built-in exercise, as its admin")
  }

  static let all: [any AnyEndpoint] =
    [read] + Clip.Scope.allCases.flatMap { [attach($0), remove($0)] as [any AnyEndpoint] }
}
