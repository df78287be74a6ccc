import HTML
import KeepFitCore

/// Opting in, changing one's card, and opting out.
func buddyCardScreen(_ card: BuddyCard, isSaved: Bool, in campus: Campus?, for member: Member)
  -> Screen
{
  let times = Field("times", "Times of day", hint: "With no day or time chosen, any will do.")
  let about = Field(
    "about", "A line about you", hint: "What you are working on, or hope for in a buddy.")
  let circle = campus.map { "at \($0.name)" } ?? "on this server"
  let fields: HTML = """
    <div class="card form">
      \(Field("level", "Level").select(card.level))
      \(Field("place", "Place").segments(card.place, [.home: "Home", .park: "Park", .gym: "Gym"]))
      \(Field("days", "Training days").weekdays(card.days, for: member))
      \(times.choices(card.times))
      \(about.text(card.about, attributes: #"maxlength="300""#))
    </div>
    <p class="notice">
      <span class="grow">
        This card, with your name and picture, is shown to those \(circle) who are also looking, to
        your buddies, and to anyone you ask or who asks you. Any member there can ask. It
        shares none of your workouts.
      </span>
    </p>
    """
  let save = Form(BuddyEndpoints.saveCard, then: .go(to: "/buddies"))
    .asking(fields, button: isSaved ? "Save" : "Start looking")
  let optOut = Form(BuddyEndpoints.removeCard, then: .go(to: "/buddies"))
    .confirming(
      "Stop looking for buddies?",
      "Your card is deleted, and you are no longer suggested. Your buddies stay.", button: "Stop"
    )
    .button("Stop looking", look: "wide quiet danger")
  return Screen(
    "Your buddy card", tab: .campus, isNarrow: true,
    """
    \(heading("Your buddy card", backTo: "/buddies", "Buddies"))
    \(save)
    \(if: isSaved, optOut)
    """)
}
