import HTML
import KeepFitCore
import Services

/// The likes and comments under a post or a workout.
struct CommentThread {
  let cards: FeedCards
  private let subject: FeedSubject
  private let isOwn: Bool
  /// Whether the member mentors the workout's owner, and so writes to them alone.
  private let isMentor: Bool
  private let reactions: Reactions
  private let likers: [User]
  /// Oldest first.
  private let comments: [FeedComment]
  private let earlier: HTML?

  init(
    on subject: FeedSubject, by owner: User.ID, _ reactions: Reactions, _ services: Services,
    for member: Member, _ visit: Visit
  ) async throws {
    let viewer = member.viewer
    var query: PageQuery = try visit.query()
    query.limit = 50
    let page = try await services.comments.list(on: subject, query, as: viewer)
    cards = FeedCards(services, for: member)
    self.subject = subject
    self.reactions = reactions
    isOwn = owner == viewer.id
    isMentor =
      subject.kind == .workout
      ? try await services.comments.areConfidential(to: owner, as: viewer) : false
    likers = try await services.likes.likers(of: subject, PageQuery(limit: 8), as: viewer).items
    comments = page.items.reversed()
    earlier = older(page.next, from: visit, label: "Earlier comments")
  }

  /// A card for each mentor's comments, then one for everyone's. `isOpen` says whether anyone but
  /// mentors could read a new comment.
  func sections(isOpen: Bool) -> HTML {
    var listed = Set<User.ID>()
    let mentors = comments.compactMap(\.mentor?.id) + (isMentor ? [cards.member.viewer.id] : [])
    let open = comments.filter { $0.mentor == nil }
    let names: [HTML] = likers.enumerated().map { position, user in
      #"\#(if: position > 0, ", ")<a href="\#(user.id.page)">\#(user.name)</a>"#
    }
    let others = reactions.likes - likers.count
    let noun = subject.kind == .post ? "reply" : "comment"
    let everyones: HTML = """
      <section class="card thread" data-key="everyone" aria-label="Likes and comments">
        <div class="likers">
          \(cards.likeButton(subject, reactions))
          <p class="muted grow">
            \(names.isEmpty ? ["No likes yet"] : names)\(if: others > 0, " and \(others.counting("other"))")
          </p>
        </div>
        \(rows(open))
        \(if: isOpen && !isMentor, form(label: "Write a \(noun)", button: noun.sentence))
      </section>
      """
    return """
      <div class="stack" id="comments" data-key="comments">
        \(earlier)
        \(mentors.filter { listed.insert($0).inserted }.map(confidentialCard))
        \(if: isOpen || !open.isEmpty || reactions.likes > 0, everyones)
      </div>
      """
  }

  private func confidentialCard(with mentor: User.ID) -> HTML {
    let theirs = comments.filter { $0.mentor?.id == mentor }
    let other = isOwn ? theirs.first?.mentor?.name.rawValue ?? "your mentor" : "your mentee"
    let reply = form(label: "Write to \(other)", button: "Send", mentor: mentor)
    return """
      <section class="card thread" data-key="\(mentor)">
        <div>
          <h2>\(icon(.mentor)) Between you and \(other)</h2>
          <p class="hint">Only the two of you can read this, whoever else sees the workout.</p>
        </div>
        \(rows(theirs))
        \(if: isOwn || isMentor, reply)
      </section>
      """
  }

  private func form(label: String, button: String, mentor: User.ID? = nil) -> HTML {
    let scope = mentor?.rawValue ?? "comment"
    return Form(filling: FeedEndpoints.comment, then: .refresh(saying: nil)).asking(
      """
      \(Field.retryId)
      \(Field.hidden("\(subject.kind.rawValue)Id", subject.id))
      \(Field.hidden("mentorId", mentor?.rawValue))
      \(Field("text", label, scope: scope).words(nil, rows: 2))
      """, button: button, look: "")
  }

  private func rows(_ comments: [FeedComment]) -> HTML {
    #"<ul class="list comments" data-keeps-place>\#(comments.map(row))</ul>"#
  }

  private func row(_ comment: FeedComment) -> HTML {
    let isAuthor = comment.author.id == cards.member.viewer.id
    let edit = Form(FeedEndpoints.editComment, comment.id, then: .refresh(saying: "Saved")).asking(
      Field("text", "Your comment", scope: comment.id.rawValue).words(comment.text, rows: 2),
      button: "Save", look: "")
    let delete = Form(FeedEndpoints.deleteComment, comment.id, then: .refresh(saying: "Deleted"))
      .confirming("Delete this comment?", "This cannot be undone.", button: "Delete")
      .button("Delete", look: "quiet danger", label: "Delete the comment by \(comment.author.name)")
    let detail: HTML =
      "\(cards.age(of: comment.postedAt))\(if: comment.editedAt != nil, " · edited")"
    return """
      <li data-key="\(comment.id)">
        \(byline(comment.author, detail))
        <p class="note">\(comment.text)</p>
        <div class="tools">
          \(if: isAuthor, editFold(edit))
          \(if: !isAuthor, reportLink(.comment, comment.id))
          \(if: isAuthor || isOwn, delete)
        </div>
      </li>
      """
  }
}
