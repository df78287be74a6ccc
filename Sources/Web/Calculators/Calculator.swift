import HTML
import KeepFitCore

/// A page whose form is its own query string, so that a result can be linked to.
struct Calculator {
  private static let views: KeyValuePairs = [
    "One-rep max": "/calculators", "Points": "/calculators/points", "Plates": "/calculators/plates",
  ]

  private let visit: Visit

  init(_ visit: Visit) { self.visit = visit }

  var member: Member? { visit.member }

  var settings: Settings { member?.settings ?? Settings() }

  var unit: WeightUnit { choice("unit") ?? settings.unit }

  var unitField: HTML { Field("unit", "Unit").segments(unit, [.kg: "kg", .lb: "lb"]) }

  /// What was typed in a field, as it was typed.
  func typed(_ name: String) -> String? { visit.request.query[name] }

  func choice<Value: Choice>(_ name: String) -> Value? {
    typed(name).flatMap(Value.init(rawValue:))
  }

  /// The form and its answer. Until the fields that it `needs` are filled, the answer is a `prompt`.
  func screen<Query: Decodable>(
    _ title: String, fields: HTML, needs: [String], prompt: String,
    answer: (Query) throws(Problem) -> HTML
  ) -> Screen {
    let result: HTML
    do {
      let isFilled = needs.allSatisfy { typed($0)?.isEmpty == false }
      result = isFilled ? try answer(visit.query()) : emptyState(.calculator, title, prompt)
    } catch {
      let fault = error.errors?.first
      result =
        #"<p class="card error">\#(fault?.field.sentence): \#(fault?.message)</p>"#
    }
    let back = member == nil ? (path: "/sign-in", label: "Sign in") : (path: "/me", label: "Me")
    return Screen(
      title, tab: .me,
      """
      \(heading("Calculators", backTo: back.path, back.label))
      \(chips("Calculators", Self.views, current: visit.request.path))
      <div class="columns">
        <form class="card form" data-answers-in="answer">
          \(fields)
          <button class="button primary wide">Calculate</button>
        </form>
        <div class="stack" id="answer" aria-live="polite">\(result)</div>
      </div>
      """)
  }
}
