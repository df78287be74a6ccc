import HTML
import KeepFitCore
import Services

/// The way to the map, which needs no campus.
let nearbyRow = linkRow(Icon("geo-alt"), "Gyms and parks nearby", to: "/nearby")

/// The member's standing, and the ways into a campus.
func joinScreen(_ services: Services, saying reason: String? = nil, for member: Member) async throws
  -> Screen
{
  let membership = try await services.memberships.membership(of: member.viewer)
  let offer = try await services.memberships.campusOfDomain(for: member.viewer)
  let code = Field(
    "joinCode", "Code", hint: "It is on the campus’s poster, or ask at the front desk."
  )
  .text(
    attributes:
      #"required placeholder="XXXX-XXXX-XXXX" autocapitalize="characters" autocomplete="off""#)
  let isFree = membership == nil
  let links = [
    member.uses(.nearby) && member.viewer.campus == nil ? nearbyRow : nil,
    member.viewer.isServerAdmin ? linkRow(.add, "Set up a campus", to: "/campuses") : nil,
  ].compactMap(\.self)
  // Anyone else is shown this in place of the Campus tab.
  let isInGoodStanding = member.viewer.campus != nil
  let title =
    isInGoodStanding
    ? heading("Membership", backTo: "/me", "Me")
    : heading(
      isFree ? "Campus" : "Membership",
      under: membership?.campus.name.rawValue ?? "Your gym, club or university")
  return Screen(
    "Campus", tab: isInGoodStanding ? .me : .campus,
    """
    \(title)
    <div class="columns">
      <div class="stack">
        \(reason.map { #"<p class="notice">\#($0)</p>"# as HTML })
        \(membership.map { membershipCard($0, for: member) })
        \(offer.flatMap { $0.campus.id == membership?.campus.id ? nil : domainCard($0.campus, isVerified: $0.isVerified, verifying: verifyEmailCard(services, for: member), leaving: membership) })
        <section class="card">
          <h2>\(isFree ? "Join your campus" : "Join another campus")</h2>
          \(if: isFree, #"<p class="muted">See how full the gym is before you go, and book its classes.</p>"#)
          \(joinForm(leaving: membership).asking(code, button: "Join", look: isFree ? "primary" : ""))
        </section>
      </div>
      <ul class="card list">\(links)</ul>
    </div>
    """)
}

/// Where a join link or its QR code leads.
func invitedScreen(
  to campus: Campus, by code: JoinCode, leaving membership: Membership?, _ policy: Policy,
  _ visit: Visit
) -> Screen {
  let signIn = "/sign-in?next=/join/\(code)"
  let action: HTML =
    if membership?.campus.id == campus.id {
      #"<p>You have joined already.</p><a class="button primary wide" href="/campus">Open</a>"#
    } else if visit.member != nil {
      joinForm(leaving: membership).asking(Field.hidden("joinCode", code.rawValue), button: "Join")
    } else if policy.signUp == .closed {
      #"<a class="button primary wide" href="\#(signIn)">Sign in to join</a>"#
    } else {
      """
      <a class="button primary wide" href="/register?invitation=\(code)&amp;next=/join/\(code)">Create an account</a>
      <a class="button wide" href="\(signIn)">I have an account</a>
      """
    }
  return Screen(
    "Join \(campus.name)", isNarrow: true,
    """
    \(brand)
    <header class="page-head"><h1>Join \(campus.name)</h1></header>
    <div class="card">
      <p class="muted">
        See how full the gym is, and book its classes. Its admins will see your name and email, and
        none of your training unless you share it.
      </p>
      \(action)
    </div>
    """)
}

private func joinForm(leaving membership: Membership?) -> Form {
  let form = Form(CampusEndpoints.join, then: .go(to: "/campus"))
  guard let old = membership?.campus else { return form }
  return form.confirming(
    "Leave \(old.name)?", "You can be in one campus. Your bookings there are cancelled.",
    button: "Leave and join")
}

private func membershipCard(_ membership: Membership, for member: Member) -> HTML {
  let lastDay = membership.expiresOn?.long(seenFrom: member.today)
  let standing =
    if membership.isLapsed, let lastDay {
      "Your membership ended on \(lastDay). Ask an admin to renew it. Your log stays yours."
    } else {
      "Your role is \(membership.role.rawValue)\(lastDay.map { ", until \($0)" } ?? "")."
    }
  let leave = Form(CampusEndpoints.leave, then: .go(to: "/campus")).confirming(
    "Leave \(membership.campus.name)?", "Your bookings are cancelled. Your log stays yours.",
    button: "Leave")
  return """
    <section class="card">
      <h2>\(membership.campus.name)</h2>
      <p>\(standing)</p>
      \(leave.button("Leave this campus", look: "danger"))
    </section>
    """
}

private func domainCard(
  _ campus: Campus, isVerified: Bool, verifying verification: HTML?, leaving membership: Membership?
) -> HTML? {
  // On a server that sends no mail, an address cannot be verified.
  guard isVerified || verification != nil else { return nil }
  let action: HTML =
    isVerified
    ? joinForm(leaving: membership).button("Join \(campus.name)", look: "primary")
    : "<p>Verify your email first.</p>"
  return """
    <section class="card">
      <h2>\(campus.name)</h2>
      <p class="muted">Anyone with an address at \(campus.emailDomain) can join without a code.</p>
      \(action)
    </section>
    \(verification)
    """
}
