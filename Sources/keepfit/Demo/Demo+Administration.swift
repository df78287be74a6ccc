import KeepFitCore
import Services

extension Demo {
  /// An invitation, and entries for the server's audit log that leave everyone able to sign in.
  func fillAdministration(_ community: DemoCommunity) async throws {
    _ = try await services.invitations.create(
      .init(label: "The rowing club (demo)", uses: 20), to: services.policy.origin,
      as: community.admin)
    guard let member = community.members.last else { return }
    try await services.serverAccounts.suspend(member.id, as: community.admin)
    try await services.serverAccounts.restore(member.id, as: community.admin)
  }
}
