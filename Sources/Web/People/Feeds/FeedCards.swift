import HTML
import KeepFitCore
import Services

/// Draws what feeds hold, in one member's units and time.
struct FeedCards {
  private static let recordsShown = 2

  let member: Member
  private let now: Instant

  init(_ services: Services, for member: Member) {
    self.member = member
    now = services.clock.now
  }

  func list(_ items: [FeedItem], orElse none: HTML) -> HTML {
    let cards: [HTML] = items.compactMap { item in
      switch item.kind {
      case .workout: item.workout.map { card(of: $0, item) }
      case .post: item.post.map { card(of: $0, item) }
      case .listing:
        item.listing.map {
          listingCard(
            $0,
            under: byline(
              item.author,
              "\($0.kind == .live ? "Live workout" : "New \($0.kind)") · \(age(of: item.postedAt))"),
            for: member)
        }
      }
    }
    return
      #"<div class="stack" data-key="feed" data-keeps-place>\#(cards.isEmpty ? [none] : cards)</div>"#
  }

  /// Such as `2 h ago` or `Yesterday`.
  func age(of time: Instant) -> HTML {
    let minutes = now.seconds(since: time) / 60
    let words =
      switch minutes {
      case -5..<1: "Just now"
      case 1..<60: "\(minutes) min ago"
      case 60..<1_440: "\(minutes / 60) h ago"
      default: time.local(in: member.settings.timeZone).date.short(seenFrom: member.today).sentence
      }
    return #"<time datetime="\#(time)">\#(words)</time>"#
  }

  func figures(of card: Workout.Card) -> HTML {
    var stats = card.seconds > 0 ? [stat("Time", "\(card.seconds.asDuration)")] : []
    if card.volumeKg > 0 {
      stats.append(stat("Volume", "\(card.volumeKg.kilograms(in: member.settings.unit))"))
    }
    if !card.records.isEmpty {
      stats.append(
        stat("Records", #"<span class="record">\#(icon(.record)) \#(card.records.count)</span>"#))
    } else if card.sets > 0 {
      stats.append(stat("Sets", "\(card.sets)"))
    }
    return #"<dl class="stats figures">\#(stats)</dl>"#
  }

  /// Such as `Heaviest: 100 kg × 5`.
  func wording(of record: SharedRecord) -> HTML {
    let figure =
      switch record.kind {
      case .estimatedMax: record.score.kilograms(in: member.settings.unit, places: 1)
      case .setVolume: record.score.kilograms(in: member.settings.unit)
      default: record.set.converted(to: member.settings).wording(for: record.exercise.kind)
      }
    return "\(record.kind.label(for: record.exercise.kind)): <b>\(figure)</b>"
  }

  func head(of post: Post, _ item: FeedItem) -> HTML {
    let badge: HTML =
      #"<span class="badge">\#(icon(.announcement)) \#(post.isPinned ? "Pinned" : "Announcement")</span>"#
    return """
      <div class="spread">
        \(byline(item.author, "\(age(of: item.postedAt))\(if: post.editedAt != nil, " · edited")"))
        \(if: post.kind == .announcement, badge)
      </div>
      """
  }

  func photo(of post: Post, by author: User) -> HTML? {
    post.pictureId.map {
      #"<img class="post-photo" src="\#($0.path(.large))" alt="A photo by \#(author.name)" loading="lazy">"#
    }
  }

  func likeButton(_ subject: FeedSubject, _ reactions: Reactions) -> HTML {
    let (isLiked, again) = (reactions.isLiked, Form.Outcome.refresh(saying: nil))
    let form =
      switch subject {
      case .workout(let id):
        Form(isLiked ? FeedEndpoints.unlikeWorkout : FeedEndpoints.likeWorkout, id, then: again)
      case .post(let id):
        Form(isLiked ? FeedEndpoints.unlikePost : FeedEndpoints.likePost, id, then: again)
      }
    return form.wrapping(
      """
      <button class="button quiet reaction" aria-pressed="\(isLiked ? "true" : "false")">
        \(icon(isLiked ? .liked : .like)) <span class="visually-hidden">Like</span> \(reactions.likes.grouped)
      </button>
      """)
  }

  private func card(of workout: Workout.Card, _ item: FeedItem) -> HTML {
    let subject = FeedSubject.workout(workout.id)
    var named = Set<Exercise.ID>()
    let records: [HTML] = workout.records.filter { named.insert($0.exercise.id).inserted }
      .prefix(Self.recordsShown).map {
        "<li>\(icon(.record)) <span>\($0.exercise.name) · \(wording(of: $0))</span></li>"
      }
    return """
      <article class="card feed-card" data-key="\(subject.page)">
        <div class="workout-head">
          <a href="\(item.author.id.page)" tabindex="-1" aria-hidden="true">\(avatar(item.author))</a>
          <div class="grow">
            <h3><a class="whole-card" href="\(subject.page)">\(workout.title)</a></h3>
            <p class="muted">
              <a href="\(item.author.id.page)">\(item.author.name)</a> · \(age(of: item.postedAt))
            </p>
          </div>
        </div>
        \(figures(of: workout))
        \(if: !records.isEmpty, #"<ul class="card-records">\#(records)</ul>"#)
        \(foot(subject, item.reactions))
      </article>
      """
  }

  private func card(of post: Post, _ item: FeedItem) -> HTML {
    let subject = FeedSubject.post(post.id)
    return """
      <article class="card feed-card\(if: post.isPinned, " pinned")" data-key="\(subject.page)">
        \(head(of: post, item))
        <a class="whole-card note excerpt" href="\(subject.page)">\(post.text)</a>
        \(photo(of: post, by: item.author))
        \(foot(subject, item.reactions))
      </article>
      """
  }

  private func foot(_ subject: FeedSubject, _ reactions: Reactions) -> HTML {
    """
    <div class="reactions">
      \(likeButton(subject, reactions))
      <a class="button quiet reaction" href="\(subject.thread)">
        \(icon(.chat)) <span class="visually-hidden">Comments</span> \(reactions.comments.grouped)
      </a>
    </div>
    """
  }
}
