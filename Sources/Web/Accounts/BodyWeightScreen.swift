import HTML
import KeepFitCore

func bodyWeightScreen(_ weighIns: Page<WeighIn>, for member: Member, _ visit: Visit) -> Screen {
  let log = ReadingLog(
    name: "weight", page: weighIns, date: \.date, today: member.today, visit: visit)
  let chosen = log.chosen?.weight
  let units: KeyValuePairs<WeightUnit, String> = [.kg: "kg", .lb: "lb"]
  let fields: HTML = """
    <div class="fields">
      \(Field("value", "Weight").number(chosen?.value, attributes: log.valueAttributes))
      \(Field("unit", "Unit").segments(chosen?.unit ?? member.settings.unit, units))
    </div>
    """
  let list = log.list(showing: \.weight.description) {
    Form(ProfileEndpoints.deleteWeighIn, $0, then: .refresh(saying: "Deleted"))
  } restore: { weighIn in
    Form.restoring(
      ProfileEndpoints.weighIn, weighIn.date,
      """
      \(Field.hidden("value", weighIn.weight.value.description, as: .number))
      \(Field.hidden("unit", weighIn.weight.unit.rawValue))
      """)
  }
  let logOnly = member.settings.logOnly
  let none = emptyState(
    .bodyWeight, "No weight yet",
    "Add it to get \(logOnly ? "Wilks and DOTS" : "calories"), and volume and records for pull-ups "
      + "and dips. Private, unless you show a mentor.")
  let back = logOnly ? (path: "/me", label: "Me") : (path: "/health", label: "Health")
  return Screen(
    "Body weight", tab: .me,
    """
    \(heading("Body weight", backTo: back.path, back.label))
    <div class="columns" data-script="undo">
      \(log.form(ProfileEndpoints.weighIn, fields))
      <div class="stack">\(list ?? none)</div>
    </div>
    """)
}
