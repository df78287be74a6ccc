import HTML
import KeepFitCore

/// What the big three's chart follows.
enum BigThreeScore: String, Choice {
  case total, wilks, dots

  fileprivate var label: String { self == .dots ? "DOTS" : rawValue.sentence }

  fileprivate func value(in total: BigThree.Total, unit: WeightUnit) -> Double? {
    switch self {
    case .total: total.kilograms / unit.size
    case .wilks: total.wilks
    case .dots: total.dots
    }
  }
}

func bigThreeCard(_ bigThree: BigThree, score: BigThreeScore, for member: Member, _ visit: Visit)
  -> HTML?
{
  // It would only ask for barbells that they do not have.
  if bigThree.best.isEmpty, [.home, .park].contains(member.profile.place) { return nil }
  let lifts: [HTML] = BigThree.Discipline.allCases.map { discipline in
    let best = bigThree.best.first { $0.discipline == discipline }
    return """
      <li>
        <a href="/exercises/\(best?.exerciseId ?? discipline.exerciseIds.first)">
          <span>\(discipline.label.sentence)</span>
          <strong>\(best?.kilograms.kilograms(in: member.settings.unit, places: 1))</strong>
          <span class="muted">\(best?.date.short(seenFrom: member.today) ?? "not logged yet")</span>
        </a>
      </li>
      """
  }
  return """
    <section class="card">
      <h2>The big three</h2>
      \(trend(of: bigThree, score: score, for: member, visit))
      <ul class="bests">\(lifts)</ul>
      \(whatIsMissing(from: bigThree, for: member.profile))
      <p class="hint">
        The total adds your best estimated max so far in each barbell lift, from sets of up to 12
        reps. Wilks and DOTS score it against your body weight on each date.
      </p>
    </section>
    """
}

private func trend(of bigThree: BigThree, score: BigThreeScore, for member: Member, _ visit: Visit)
  -> HTML?
{
  guard let latest = bigThree.totals.last else { return nil }
  let unit = member.settings.unit
  let scores = BigThreeScore.allCases.filter { $0.value(in: latest, unit: unit) != nil }
  let score = scores.contains(score) ? score : .total
  let symbol = score == .total ? unit.rawValue : "points"
  let points = bigThree.totals.compactMap { total in
    score.value(in: total, unit: unit).map { (date: total.date, value: $0) }
  }
  let wording = { (value: Double) in "\(value.grouped(places: 1)) \(symbol)" }
  let chips = viewChips("Score", setting: "score", among: scores, current: score, visit) {
    $0.label
  }
  let drawing = Chart(series: [.init(score.label, .line, points)], unit: symbol)
  let summary = trendSummary(score.label, points, for: member, wording: wording)
  return """
    \(if: scores.count > 1, chips)
    \(trendHeadline(points, for: member, wording: wording))
    \(chart(drawing, summary: summary, for: member))
    """
}

private func whatIsMissing(from bigThree: BigThree, for profile: Profile) -> HTML? {
  let lifts = BigThree.Discipline.allCases.filter { !bigThree.best.map(\.discipline).contains($0) }
  var needs: [HTML] = []
  if !lifts.isEmpty {
    needs.append("For a total, log a barbell \(lifts.map(\.label).joined(separator: " and ")). ")
  }
  if profile.bodyWeight == nil {
    needs.append(#"For Wilks and DOTS, <a href="/me/weight">add your body weight</a>. "#)
  }
  if profile.gender == nil {
    needs.append(
      #"Wilks and DOTS differ for women and men, so <a href="/settings">set your gender</a>."#)
  } else if profile.gender == .other {
    needs.append(
      """
      Wilks and DOTS have formulas only for women and for men. You can use either in the \
      <a href="/calculators/points">calculator</a>.
      """)
  }
  return needs.isEmpty ? nil : #"<div class="notice"><p>\#(needs)</p></div>"#
}

extension BigThree.Discipline {
  fileprivate var label: String { self == .bench ? "bench press" : rawValue }
}
