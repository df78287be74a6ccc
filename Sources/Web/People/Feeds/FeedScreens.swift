import HTML
import KeepFitCore
import Services

/// The Campus feed or the Builder feed.
func circleFeedScreen(
  _ feed: Feed, _ page: Page<FeedItem>, pinned: [FeedItem], of campus: Campus?, _ cards: FeedCards,
  _ visit: Visit
) -> Screen {
  let circle = campus == nil ? "Community" : "Campus"
  let tabs = [(Feed.campus, "\(circle) feed"), (.builder, "Builder feed")].map {
    tab, name -> HTML in
    #"<a href="\#(tab.path)"\#(if: tab == feed, #" aria-current="page""#)>\#(name)</a>"#
  }
  let audience = Audience.campus.label(for: cards.member)
  let none =
    feed == .campus
    ? emptyState(
      .chat, "No conversations yet", "Ask a question, or say hello.",
      action: campus == nil ? inviteButton(for: cards.member) : nil)
    : emptyState(
      .records, "No training shared yet",
      "Workouts that are shared with “\(audience)” appear here, with their records.",
      action: #"<a class="button" href="/history">Share one from your history</a>"#)
  let isFirstPage = visit.request.query["cursor"] == nil
  return Screen(
    .feed, of: campus, for: cards.member,
    """
    <div class="stack feed-width">
      <nav class="feed-tabs" aria-label="Feeds">\(tabs)</nav>
      \(if: isFirstPage, composer(in: feed, for: cards.member))
      \(cards.list(pinned + page.items.filter { !pinned.contains($0) }, orElse: none))
      \(older(page.next, from: visit))
    </div>
    \(live(.feed))
    """)
}

/// A page that is nothing but a feed.
func feedListScreen(
  _ heading: HTML, title: String, tab: Tab, _ page: Page<FeedItem>, orElse none: HTML,
  _ cards: FeedCards, _ visit: Visit
) -> Screen {
  Screen(
    title, tab: tab,
    """
    <div class="stack feed-width">
      \(heading)
      \(cards.list(page.items, orElse: none))
      \(older(page.next, from: visit))
    </div>
    \(live(.feed, .people, .live))
    """)
}

func postScreen(_ post: Post, _ item: FeedItem, _ thread: CommentThread) -> Screen {
  let viewer = thread.cards.member.viewer
  let isOwn = item.author.id == viewer.id
  let title = post.kind == .trainingTalk ? "Training talk" : post.kind.rawValue.sentence
  let pin = Form(
    post.isPinned ? FeedEndpoints.unpin : FeedEndpoints.pin, post.id, then: .refresh(saying: nil)
  ).button("\(post.isPinned ? "Unpin" : "Pin")", look: "quiet")
  let delete = Form(FeedEndpoints.deletePost, post.id, then: .go(to: post.kind.feed.path))
    .confirming("Delete this post?", "Its replies and likes go with it.", button: "Delete")
    .button("Delete", look: "quiet danger", label: "Delete post")
  let edit = Form(FeedEndpoints.editPost, post.id, then: .refresh(saying: "Saved"))
    .asking(postFields(post, label: "Your post"), button: "Save")
  return Screen(
    title, tab: .campus,
    """
    <div class="stack feed-width">
      \(heading(title, backTo: post.kind.feed.path, "Feed"))
      <article class="card feed-card">
        \(thread.cards.head(of: post, item))
        <p class="note">\(post.text)</p>
        \(thread.cards.photo(of: post, by: item.author))
        <div class="tools">
          \(if: isOwn, editFold(edit))
          \(if: post.kind == .announcement && viewer.mayAnnounce, pin)
          \(isOwn ? delete : reportLink(.post, post.id))
        </div>
      </article>
      \(thread.sections(isOpen: true))
    </div>
    \(live(.feed))
    """)
}

/// The form that changes a post or a comment. While it is open, it takes the place of the words.
func editFold(_ form: HTML) -> HTML {
  """
  <details class="editing" data-script="writing">
    <summary class="button quiet"><span>Edit</span><span>Cancel</span></summary>
    \(form)
  </details>
  """
}

private func composer(in feed: Feed, for member: Member) -> HTML {
  let kind =
    feed == .campus && member.viewer.mayAnnounce
    ? Field("kind", "Post as", hint: "An announcement is pinned, and every member is told of it.")
      .segments(
        Post.Kind.conversation, [.conversation: "Conversation", .announcement: "Announcement"])
    : Field.hidden("kind", (feed == .campus ? Post.Kind.conversation : .trainingTalk).rawValue)
  let form = Form(filling: FeedEndpoints.post, then: .refresh(saying: "Posted"))
    .asking("\(Field.retryId)\(postFields(nil, label: "Your post"))\(kind)", button: "Post")
  return """
    <details class="card composer" data-key="composer" data-script="writing">
      <summary>\(icon(.edit)) \(feed == .campus ? "Start a conversation" : "Talk training")</summary>
      \(form)
    </details>
    """
}

private func postFields(_ post: Post?, label: String) -> HTML {
  """
  \(Field("text", label, scope: "post").words(post?.text, rows: 4))
  \(Field("pictureId", "Photo", clears: true, scope: "post").picture(post?.pictureId))
  """
}

extension Field {
  /// The id of what a form makes. It stays the same until that has worked, so a retry adds no twin.
  static let retryId: HTML =
    #"<div hidden data-field="id" data-script="retry-id"><input hidden name="id"></div>"#

  /// The text of a post or a comment.
  func words(_ text: Post.Text?, rows: Int) -> HTML {
    lines(
      text,
      attributes: #"required rows="\#(rows)" maxlength="\#(Post.TextLength.length.upperBound)""#
    )
  }
}

extension Feed {
  fileprivate var path: String { self == .campus ? "/feed" : "/feed/\(rawValue)" }
}
