import HTML
import KeepFitCore

extension MentorOffer {
  /// Such as `2 of 5 places free`.
  var availability: String {
    isPaused
      ? "Paused"
      : freePlaces == 0 ? "No free places" : "\(freePlaces) of \(places.counting("place")) free"
  }

  /// Where the offer stands, for the member who made it.
  var standing: String {
    switch status {
    case .pending: "Waiting for an admin’s approval"
    case .declined: "Not approved"
    case .approved: availability
    }
  }
}

extension Mentorship {
  /// Such as `Shares workouts, meals`.
  var sharing: String { "\(isAccepted ? "Shares" : "Would share") \(sharedKinds)" }

  /// Such as `workouts, meals`.
  fileprivate var sharedKinds: String {
    let kinds = [(sharesWorkouts, "workouts"), (sharesBody, "body data"), (sharesMeals, "meals")]
    let shared = kinds.filter(\.0).map(\.1).joined(separator: ", ")
    return shared.isEmpty ? "nothing" : shared
  }
}

func offerSummary(_ offer: MentorOffer) -> HTML {
  """
  \(byline(offer.mentor, "\(offer.availability)"))
  <h2>\(offer.headline)</h2>
  \(if: !offer.details.rawValue.isEmpty, #"<p class="note muted">\#(offer.details)</p>"#)
  """
}

/// The three things that a mentee can share. A new request starts with workouts alone.
func sharingFields(_ mentorship: Mentorship?) -> HTML {
  let scope = mentorship?.mentor.id.rawValue ?? "field"
  let workouts = Field(
    "sharesWorkouts", "Workouts",
    hint: "All of them with their notes, private ones too, and your records and plan.", scope: scope
  )
  let body = Field(
    "sharesBody", "Body data", hint: "Your weight, goal weight, height and measurements.",
    scope: scope)
  let meals = Field(
    "sharesMeals", "Meals", hint: "What you ate. Your journal’s notes stay private.", scope: scope)
  return """
    \(workouts.toggle(mentorship?.sharesWorkouts ?? true))
    \(body.toggle(mentorship?.sharesBody ?? false))
    \(meals.toggle(mentorship?.sharesMeals ?? false))
    """
}

/// A mentor of the member's, or one whom they have asked.
func mentorshipCard(_ mentorship: Mentorship) -> HTML {
  let mentor = mentorship.mentor
  let sharing = Form(MentorEndpoints.share, mentor.id, then: .refresh(saying: "Saved"))
    .asking(sharingFields(mentorship), button: "Save", look: "")
  let leave = Form(MentorEndpoints.leave, mentor.id, then: .refresh(saying: nil))
  let end = leave.confirming(
    "End the mentorship?",
    "\(mentor.name) stops seeing what you share at once. You keep the routines they gave you.",
    button: "End it"
  ).button("End mentorship", look: "danger")
  let title: String = mentorship.isAccepted ? "What they see" : "What they will see"
  let actions: HTML =
    mentorship.isAccepted ? "\(messageButton(to: mentor))\(end)" : leave.button("Take back request")
  return """
    <section class="card" data-key="\(mentor.id)" aria-label="\(mentor.name)">
      \(byline(mentor, mentorship.isAccepted ? "Your mentor" : "Asked, and yet to answer"))
      <details class="fold">
        <summary>
          <span class="grow">
            <strong>\(title)</strong>
            <span class="muted">\(mentorship.sharedKinds.sentence)</span>
          </span>
        </summary>
        \(sharing)
      </details>
      <div class="actions">\(actions)</div>
    </section>
    """
}
