import KeepFitCore
import SQL

extension Connection {
  /// Some posts by their ids, whoever may see them.
  func posts(_ ids: [String]) throws -> [String: Post] {
    try all(
      "SELECT id, kind, text, picture_id, is_pinned, edited_at FROM posts WHERE id IN \(list: ids)",
      as: (Post.ID, Post.Kind, Post.Text, Picture.ID?, Bool, Instant?).self
    )
    .map(Post.init(id:kind:text:pictureId:isPinned:editedAt:))
    .reduce(into: [:]) { $0[$1.id.rawValue] = $1 }
  }

  func post(_ id: Post.ID) throws -> Post {
    guard let post = try posts([id.rawValue]).values.first else { throw Problem.notFound("post") }
    return post
  }

  /// Deletes a post with its thread and the notices that lead to it, if it is still there.
  func removePost(_ id: Post.ID) throws {
    let post = FeedSubject.post(id)
    try run(
      """
      DELETE FROM notices WHERE link IN (\(post.page), \(post.thread)) AND user_id IN (
        SELECT user_id FROM posts WHERE id = \(id)
        UNION SELECT user_id FROM comments WHERE post_id = \(id))
      """)
    let removed = try first(
      "DELETE FROM posts WHERE id = \(id) RETURNING user_id, campus_id",
      as: (User.ID, Campus.ID?).self)
    guard let (author, campus) = removed else { return }
    try leaveTombstone(id.rawValue, of: author)
    try removeFromFeeds(post)
    try withdrawNotices(id.rawValue, from: author)
    try publish(Event(.feed), to: [campus.map(Channel.campus) ?? .community], from: author)
  }
}
