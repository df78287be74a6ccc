extension Services {
  package var campuses: Campuses {
    Campuses(database: database, clock: clock, providers: providerSignIns.faces)
  }
  package var memberships: Memberships {
    Memberships(database: database, clock: clock, policy: policy)
  }
  package var campusMembers: CampusMembers { CampusMembers(database: database, clock: clock) }
  package var campusInvitations: CampusInvitations {
    CampusInvitations(database: database, clock: clock, policy: policy, sendsMail: sendsMail)
  }
  package var auditLog: AuditLog { AuditLog(database: database) }
}
