import HTML
import KeepFitCore

func accountsScreen(_ accounts: Page<ServerAccount>, _ visit: Visit) -> Screen {
  let rows = accounts.items.map(accountRow)
  let none = emptyState(.noAccount, "Nobody found", "Try part of a name, a username or an address.")
  return Screen(
    admin: "Accounts",
    """
    \(searchBox("Search by name, username or email", answersIn: "accounts", visit))
    <div id="accounts" class="stack">
      \(rows.isEmpty ? none : #"<ul class="card list">\#(rows)</ul>"#)
      \(older(accounts.next, from: visit, label: "More"))
    </div>
    """)
}

private func accountRow(_ account: ServerAccount) -> HTML {
  """
  <li data-key="\(account.id)">
    <a class="row" href="/admin/accounts/\(account.id)">
      <span class="grow">
        <strong>
          \(account.name)
          \(if: account.isServerAdmin, #"<span class="badge">Admin</span>"#)
          \(if: account.suspendedAt != nil, #"<span class="badge is-barred">Suspended</span>"#)
        </strong>
        <span class="muted">@\(account.username) · \(account.email)</span>
      </span>
      \(icon(.forward))
    </a>
  </li>
  """
}
