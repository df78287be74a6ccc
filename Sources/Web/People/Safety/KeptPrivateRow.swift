import HTML
import KeepFitCore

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
