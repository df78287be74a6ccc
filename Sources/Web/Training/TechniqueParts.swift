import HTML
import KeepFitCore
import Services

func traitBadges(of exercise: Exercise) -> HTML {
  let traits = (exercise.zones.map(\.label) + [exercise.equipment.label]).map(\.sentence)
  return #"<p class="actions">\#(traits.map { #"<span class="badge">\#($0)</span>"# as HTML })</p>"#
}

func musclesAndLoad(of exercise: Exercise) -> HTML {
  func list(_ muscles: [Muscle]) -> String { muscles.map(\.label).joined(separator: ", ") }
  let others = exercise.otherMuscles.isEmpty ? "" : ", with \(list(exercise.otherMuscles))"
  return """
    \(if: !exercise.muscles.isEmpty, #"<p class="muted">Works \#(list(exercise.muscles))\#(others).</p>"#)
    \(if: exercise.perHand, #"<p class="muted">Log the weight per hand. It counts twice in volume.</p>"#)
    """
}

/// An exercise's video and photo, for a screen that is `playingVideos()`.
func techniqueMedia(_ shown: ShownExercise) -> HTML {
  let video: HTML? = shown.video.map { video in
    switch video.state {
    case .ready: videoPlayer(video)
    case .processing: #"<p class="muted">The video is being prepared.</p>\#(live(.videos))"#
    case .failed: #"<p class="error">\#(video.failure ?? "The video could not be converted.")</p>"#
    }
  }
  let photo: HTML? = shown.technique.pictureId.map {
    #"<img class="technique-photo" src="\#($0.path(.large))" alt="Photo of \#(shown.exercise.name)">"#
  }
  return "\(video)\(photo)"
}

/// An admin's buttons for the clips of a built-in exercise, given which scopes have one.
func clipsCard(_ attached: [Clip.Scope: Bool], of exercise: Exercise, for member: Member) -> HTML? {
  guard !attached.isEmpty else { return nil }
  let rows: [HTML] = Clip.Scope.allCases.compactMap { scope in
    guard let isAttached = attached[scope] else { return nil }
    let whom = scope == .server ? "everyone" : "your campus"
    let remove = Form(
      TechniqueEndpoints.remove(scope), exercise.id, then: .refresh(saying: "Clip removed")
    ).button("Remove", label: "Remove the clip for \(whom)")
    let route = TechniqueEndpoints.attach(scope).path(exercise.id).trimmingPrefix("/api/v1")
    return """
      <div class="beside">
        <button class="button grow" data-script="clip" data-route="\(String(route))"
          data-name="\(exercise.name)">
          \(isAttached ? "Replace the" : "Attach a") clip for \(whom)
        </button>
        \(if: isAttached, remove)
      </div>
      """
  }
  return """
    <section class="card">
      <h2>Clip</h2>
      <p class="muted">As an admin, you choose the video that members see here and in the logger.</p>
      \(rows)
    </section>
    """
}
