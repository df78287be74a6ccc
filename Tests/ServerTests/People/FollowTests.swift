import KeepFitCore
import Testing

@testable import Services

@Suite struct FollowTests {
  private func sees(_ viewer: Caller, _ workout: Workout) async -> Bool {
    await viewer.api("GET", "workouts/\(workout.id)").status == 200
  }

  @Test(arguments: Backend.all) func aFollowerSeesWhatIsForFollowersUntilEitherEndsIt(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (owner, fan) = (try await app.member("owner"), try await app.member("fan"))
      let (shared, kept) = (
        try await owner.share(with: .followers), try await owner.share(with: .private)
      )
      try await owner.follow(fan)
      #expect(await !sees(fan, shared))

      for _ in 0..<2 { try await fan.follow(owner) }
      #expect(await [sees(fan, shared), sees(fan, kept)] == [true, false])
      let notices = try await owner.call(NotificationEndpoints.list, .init()).items
      #expect(notices.map(\.title) == ["fan follows you"])

      try await owner.call(FollowEndpoints.removeFollower, for: fan.id)
      #expect(await !sees(fan, shared))
      try await fan.follow(owner)
      try await fan.call(FollowEndpoints.unfollow, for: owner.id)
      #expect(await !sees(fan, shared))
      await expectRefusal(422) { try await fan.follow(fan) }
    }
  }

  @Test(arguments: Backend.all) func aRequestShowsNothingUntilItIsApproved(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (owner, fan) = (try await app.member("owner"), try await app.member("fan"))
      let shared = try await owner.share(with: .followers)
      _ = try await app.database.write { try $0.run("UPDATE users SET approves_followers = 1") }
      await expectRefusal(404) { try await owner.call(FollowEndpoints.approve, for: fan.id) }

      #expect(try await fan.call(FollowEndpoints.follow, for: owner.id).state == .requested)
      #expect(await !sees(fan, shared))
      #expect(try await owner.call(FollowEndpoints.followers, owner.id, .init()).items.isEmpty)
      #expect(try await owner.call(FollowEndpoints.requests, .init()).items.map(\.name) == ["fan"])
      try await owner.call(FollowEndpoints.approve, for: fan.id)
      #expect(await sees(fan, shared))
    }
  }

  @Test(arguments: Backend.all) func aBlockHidesEachFromTheOtherAndEndsTheirFollows(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let pair = [try await app.member("one"), try await app.member("two")]
      let third = try await app.member("third")
      var workouts: [Workout] = []
      for (member, other) in zip(pair, pair.reversed()) {
        for followed in [other, third] { try await member.follow(followed) }
        workouts.append(try await member.share(with: .everyone))
      }
      try await pair[0].block(pair[1])
      for (index, member) in pair.enumerated() {
        #expect(await !sees(member, workouts[1 - index]))
        await expectRefusal(404) { try await member.follow(pair[1 - index]) }
        let followers = try await member.call(FollowEndpoints.followers, third.id, .init())
        #expect(try await followers.items.map(\.id) == [member.id])
        #expect(try await member.call(NotificationEndpoints.list, .init()).items.isEmpty)
      }

      try await pair[1].block(pair[0])
      try await pair[0].call(FollowEndpoints.unblock, for: pair[1].id)
      #expect(await !sees(pair[0], workouts[1]))
      try await pair[1].call(FollowEndpoints.unblock, for: pair[0].id)
      #expect(await sees(pair[0], workouts[1]))
      #expect(try await pair[0].call(FollowEndpoints.followers, pair[0].id, .init()).items.isEmpty)
    }
  }

  @Test(arguments: Backend.all) func aFollowDoesNotGetOverACampussWall(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (campus, friend) = (try await app.campus(), try await app.member("friend"))
      await expectRefusal(404) { try await friend.follow(campus.member) }
      await expectRefusal(404) { try await friend.block(campus.member) }

      try await campus.member.follow(friend)
      #expect(await sees(campus.member, try friend.share(with: .followers)))
      #expect(await !sees(campus.member, try friend.share(with: .campus)))
      let id = try await friend.id
      #expect(try await friend.call(FollowEndpoints.followers, id, .init()).items.count == 1)
      #expect(try await campus.outsider.call(FollowEndpoints.followers, id, .init()).items.isEmpty)
      await expectRefusal(404) { try await friend.follow(campus.member) }
    }
  }

  @Test(arguments: Backend.all) func aHostIsLedToWhoeverJoinsByTheirLink(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let host = try await app.member("host")
      _ = try await app.member("passer")
      let code = try await host.call(InvitationEndpoints.create, .init()).code
      let friend = try await app.visitor.call(
        AccountEndpoints.register, app.registration("friend", zone: "UTC", invitation: code))
      let notices = try await host.call(NotificationEndpoints.list, .init()).items
      #expect(notices.map(\.title) == ["friend joined"])
      #expect(notices.map(\.link) == ["/people/\(friend.user.id)"])
    }
  }

  @Test func askingIsLimited() async throws {
    try await App.run(on: .sqlite) { app in
      let (id, fan) = (try await app.member("owner").id, try await app.member("fan"))
      for _ in 0..<300 {
        try await fan.call(FollowEndpoints.follow, for: id)
        try await fan.call(FollowEndpoints.unfollow, for: id)
      }
      await expectRefusal(429) { try await fan.call(FollowEndpoints.follow, for: id) }
      app.clock.advance(minutes: 15)
      try await fan.call(FollowEndpoints.follow, for: id)
    }
  }
}
