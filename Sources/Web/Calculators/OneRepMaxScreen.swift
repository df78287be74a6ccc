import HTML
import KeepFitCore

func oneRepMaxScreen(_ calculator: Calculator) -> Screen {
  let efforts = stride(from: 10.0, through: 6, by: -0.5).map { ($0.decimal(), $0.decimal()) }
  let formula = calculator.choice("formula") ?? calculator.settings.formula
  let fields: HTML = """
    <div class="fields">
      \(Field("weight", "Weight").number(calculator.typed("weight")))
      \(Field("reps", "Reps").number(calculator.typed("reps")))
    </div>
    <div class="fields">
      \(Field("rpe", "RPE").select([("", "To failure")] + efforts, calculator.typed("rpe")))
      \(Field("formula", "Formula").select(formula, label: \.label))
    </div>
    \(calculator.unitField)
    """
  return calculator.screen(
    "One-rep max", fields: fields, needs: ["weight", "reps"],
    prompt: "Enter a set of 1 to 12 reps to estimate the most you could lift once."
  ) { (set: OneRepMax.Query) throws(Problem) in
    let query = OneRepMax.Query(weight: set.weight, reps: set.reps, rpe: set.rpe, formula: formula)
    return answer(try OneRepMax(query), to: query, in: calculator.unit)
  }
}

private func answer(_ result: OneRepMax, to query: OneRepMax.Query, in unit: WeightUnit) -> HTML {
  func weight(_ value: Double) -> String { "\(value.grouped(places: 1)) \(unit.rawValue)" }
  let source = query.rpe == nil ? "\((query.formula ?? .epley).label)’s formula" : "the RPE chart"
  let percentages: [HTML] = result.percentages.map { row in
    #"<tr><th scope="row">\#(row.percent)%</th><td>\#(weight(row.weight))</td><td>\#(row.reps?.description ?? "16+")</td></tr>"#
  }
  let estimates: [HTML] = result.estimates.map { row in
    #"<tr><th scope="row">\#(row.formula.label)</th><td>\#(weight(row.max))</td></tr>"#
  }
  return """
    <section class="card">
      <p class="headline">\(weight(result.max))</p>
      <p class="muted">Estimated max, by \(source).\(if: query.reps > 10, " Above 10 reps it is rough.")</p>
    </section>
    <section class="card">
      <h2>Percentages</h2>
      <table>
        <thead><tr><th>Of max</th><th>Weight</th><th>Reps possible</th></tr></thead>
        <tbody>\(percentages)</tbody>
      </table>
    </section>
    <section class="card">
      <h2>By formula\(if: query.rpe != nil, ", if taken to failure")</h2>
      <table>\(estimates)</table>
    </section>
    """
}
