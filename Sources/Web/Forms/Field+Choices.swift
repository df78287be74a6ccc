import HTML
import KeepFitCore

extension Field {
  /// Any number of a few choices, side by side.
  func choices<Value: Choice>(_ chosen: [Value]) -> HTML {
    boxes(Array(Value.allCases), chosen, look: "segmented") { $0.rawValue }
  }

  /// Any days of the member's week.
  func weekdays(_ chosen: [Weekday], for member: Member) -> HTML {
    boxes(member.weekdays, chosen, look: "segmented weekdays") { String($0.rawValue.prefix(2)) }
  }

  private func boxes<Value: Choice>(
    _ values: [Value], _ chosen: [Value], look: String, text: (Value) -> String
  ) -> HTML {
    let boxes: [HTML] = values.map { value in
      """
      <label>
        <input type="checkbox" value="\(value.rawValue)" aria-label="\(value.rawValue.sentence)"
          \(if: chosen.contains(value), "checked")>
        \(text(value).sentence)
      </label>
      """
    }
    return """
      <fieldset class="choices" data-list="\(name)">
        <legend>\(label)</legend>
        <div class="\(look)">\(boxes)</div>
        \(hint.map { #"<p class="hint">\#($0)</p>"# as HTML })
      </fieldset>
      """
  }
}
