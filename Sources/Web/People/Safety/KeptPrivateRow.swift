import HTML
import KeepFitCore
import Services

/// Stands in for the choice of who sees something that an admin has removed.
func keptPrivateRow(_ kind: Report.Kind) -> HTML {
  """
  <li class="row">
    \(icon(.report))
    <span class="grow">
      <strong>Kept private</strong>
      <span class="muted">
        An admin removed this \(kind.noun) after a report. You can use and edit it, but not share
        it, unless they lift that.
      </span>
    </span>
  </li>
  """
}

/// The same for a routine or a programme of the member's, if it has been removed.
func keptPrivateRow<Plan>(for shown: ShownPlan<Plan>) -> HTML? {
  let kind: Report.Kind = shown.listing.kind == .routine ? .routine : .programme
  return shown.sharing?.keepsPrivate(kind, shown.listing.id) == true ? keptPrivateRow(kind) : nil
}
