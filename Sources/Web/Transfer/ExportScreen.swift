import HTML
import KeepFitCore

func exportScreen(
  for member: Member, media: (pictures: Int, videos: Int), _ cards: WaysInCards,
  needsSuccessor: Bool
) -> Screen {
  let successor = Field(
    "successor", "New admin’s username", hint: "You are this server’s only admin.")
  let delete = cards.confirming(
    Form(TransferEndpoints.deleteAccount, then: .changeMember(goingTo: "/sign-in")),
    button: "Delete my account for good", look: "danger", Field("password", "Your password")
  ) { password in
    """
    \(if: needsSuccessor, successor.text(attributes: #"required autocapitalize="none""#))
    \(password)
    """
  }
  let units = member.settings.unit == .kg ? "kilograms and kilometres" : "pounds and miles"
  return Screen(
    "Your data", tab: .me,
    """
    \(heading("Your data", backTo: "/me", "Me"))
    <div class="columns">
      <div class="stack">
        <section class="card">
          <h2>Your archive</h2>
          <p class="muted">
            One file with your workouts, routines, plan, journal, measurements and settings, what you
            wrote, and your ties to people here. Keep it as a backup, or import it into any KeepFit.
          </p>
          <a class="button primary" href="\(TransferEndpoints.archive.pattern)" download>Download the archive</a>
        </section>
        \(mediaCard(pictures: media.pictures, videos: media.videos))
        <section class="card">
          <h2>Sets, for a spreadsheet</h2>
          <p class="muted">One row a set, in \(units), laid out like Strong’s export so that other apps read it.</p>
          <a class="button" href="\(TransferEndpoints.sets.pattern)" download>Download the CSV</a>
        </section>
      </div>
      <section class="card" data-erases-device>
        <h2>Delete your account</h2>
        <p class="muted">
          This removes all of your data from the server and from this device. It cannot be undone, so
          download your archive, pictures and videos first.
        </p>
        <details><summary>I want to delete it</summary>\(delete)</details>
      </section>
    </div>
    """)
}

private func mediaCard(pictures: Int, videos: Int) -> HTML {
  let contents = [(pictures, "picture"), (videos, "video")].filter { $0.0 > 0 }
    .map { $0.counting($1) }.joined(separator: " and ")
  let download: HTML = """
    <p class="muted">Your \(contents) in one ZIP file, as the archive holds none.</p>
    <a class="button" href="\(TransferEndpoints.media.pattern)" download>Download the ZIP</a>
    """
  let none: HTML = #"<p class="muted">You have none. Any that you add can be downloaded here.</p>"#
  return """
    <section class="card">
      <h2>Pictures and videos</h2>
      \(contents.isEmpty ? none : download)
    </section>
    """
}
