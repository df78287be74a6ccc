import HTML
import KeepFitCore
import Services

/// Shows what is about to be reported, and asks why.
func reportScreen(_ subject: Report.Subject, _ exhibit: Report.Exhibit) -> Screen {
  let reasons: [HTML] = Report.Reason.allCases.map { reason in
    """
    <label class="row">
      <input type="radio" name="reason" value="\(reason.rawValue)" required>
      \(reason.wording.sentence)
    </label>
    """
  }
  let block = Field(
    "blocksAuthor", "Block them too", hint: "Neither of you will see the other anywhere.")
  let form = Form(ReportEndpoints.make, then: .go(to: "/report/sent")).asking(
    """
    \(Field.hidden("kind", subject.kind.rawValue))
    \(Field.hidden("id", subject.id.rawValue))
    \(Field("reason", "What is wrong?").grouped(.text, #"<div class="list reasons">\#(reasons)</div>"#))
    \(Field("note", "Anything to add").text(attributes: #"maxlength="300" autocomplete="off""#))
    \(block.toggle(false))
    """, button: "Send report")
  let title = "Report this \(subject.kind.noun)"
  return Screen(
    title, tab: .campus,
    """
    \(heading(title, backTo: exhibit.author.id.page, exhibit.author.name.rawValue))
    <div class="columns">
      <div class="card">
        \(exhibitQuote(exhibit))
        <p class="muted">
          An admin will see this as it is now, with your name. Its author is never told who reported it.
        </p>
      </div>
      <div class="card">\(form)</div>
    </div>
    """)
}

/// Says, before anything is filled in, that a report of this member would reach nobody.
func loneAdminScreen(_ admin: User) -> Screen {
  let none = emptyState(
    .report, "Nobody to report to",
    "\(admin.name) is this server’s only admin. You can block them from their profile.",
    action: #"<a class="button" href="\#(admin.id.page)">Open their profile</a>"#)
  return Screen(
    "Report", tab: .campus, isNarrow: true,
    "\(heading("Report", backTo: admin.id.page, admin.name.rawValue))\(none)")
}

func exhibitQuote(_ exhibit: Report.Exhibit) -> HTML {
  let picture: HTML? = exhibit.pictureId.map {
    #"<img src="\#($0.path(.large))" alt="The reported picture" loading="lazy">"#
  }
  let text: HTML = #"<p class="note">\#(exhibit.text)</p>"#
  return
    #"<blockquote class="exhibit">\#(picture)\#(if: !exhibit.text.rawValue.isEmpty, text)</blockquote>"#
}
