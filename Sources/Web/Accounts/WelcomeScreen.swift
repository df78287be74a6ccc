import HTML
import KeepFitCore

/// The first-run form. All of it can be skipped, and changed later in the settings.
func welcomeScreen(_ profile: Profile) -> Screen {
  let fields = ProfileFields(profile: profile)
  let form = Form(ProfileEndpoints.change, then: .go(to: "/")).asking(
    """
    \(fields.unit)
    \(fields.distanceUnit)
    \(fields.place)
    \(fields.level)
    \(fields.body)
    \(fields.logOnly)
    """, button: "Start training")
  return Screen(
    "Welcome", isNarrow: true,
    """
    <header class="page-head">
      <h1>Welcome</h1>
      <p class="muted">All optional. Others see only your level.</p>
      <a class="button" href="/">Skip</a>
    </header>
    <div class="card" data-units-follow>\(form)</div>
    """)
}

/// The fields that the first-run form and the settings share.
struct ProfileFields {
  let profile: Profile

  var unit: HTML {
    Field("unit", "Weights in").segments(profile.settings.unit, [.kg: "Kilograms", .lb: "Pounds"])
  }

  var distanceUnit: HTML {
    Field("distanceUnit", "Distances in").segments(
      profile.settings.distanceUnit, [.km: "Kilometres", .mi: "Miles"])
  }

  var place: HTML {
    Field("place", "Usual place").segments(
      profile.place, [.home: "Home", .park: "Park", .gym: "Gym"])
  }

  var level: HTML { Field("level", "Training level", clears: true).select(profile.level) }

  var body: HTML {
    let unit = profile.settings.unit
    let weight = Field("bodyWeight", "Body weight", hint: "For calories and body-weight lifts.")
    return """
      <div class="fields">
        \(Field("gender", "Gender", clears: true).select(profile.gender))
        \(Field("birthday", "Birthday", clears: true).text(profile.birthday, attributes: #"type="date""#))
      </div>
      \(Field("height", "Height", clears: true).height(profile.height, usualUnit: unit))
      \(weight.weight(profile.bodyWeight, usualUnit: unit))
      """
  }

  var logOnly: HTML {
    Field("logOnly", "Lifting log only", hint: "Hides everything but the log and its progress.")
      .toggle(profile.settings.logOnly)
  }
}
