import HTML
import KeepFitCore
import Services

func joinPosterScreen(_ campus: Campus, _ policy: Policy) -> Screen {
  let link = campus.joinCode.map(policy.link) ?? policy.origin
  return Screen(
    "Poster", tab: .campus,
    """
    \(manageHeading("Poster", of: campus, action: printButton))
    \(addressNotice(policy))
    <section class="card empty printable">
      <h2 class="headline">Join \(campus.name) on KeepFit</h2>
      <p>See how full the gym is, book classes and log your training.</p>
      \(HTML(qrCode: link, label: "QR code of the join link"))
      <span class="join-code">\(campus.joinCode)</span>
      <p class="link-text">\(link)</p>
    </section>
    """)
}

func checkInPosterScreen(_ facility: Facility, _ policy: Policy) -> Screen {
  let link = "\(policy.origin)/facilities/\(facility.id)/check-in"
  return Screen(
    "Poster", tab: .campus,
    """
    \(heading("Poster", backTo: "/campuses/\(facility.campusId)/facilities", "Facilities", action: printButton))
    \(addressNotice(policy))
    <section class="card empty printable">
      <h2 class="headline">Check in to \(facility.name)</h2>
      <p>Scan as you come in, and again as you leave. It shows everyone how busy it is.</p>
      \(HTML(qrCode: link, label: "QR code of the check-in page"))
      <p>Only staff can see who is in.</p>
      <p class="link-text">\(link)</p>
    </section>
    """)
}

/// Without a public URL, a poster's code holds whatever address the server listens on.
private func addressNotice(_ policy: Policy) -> HTML? {
  guard !policy.hasPublicURL else { return nil }
  return """
    <p class="notice">
      This code leads to \(policy.origin), which phones may not reach. Have the server’s admin set
      KEEPFIT_URL before you print it.
    </p>
    """
}

private let printButton: HTML =
  #"<button class="button primary" data-script="print">Print</button>"#
