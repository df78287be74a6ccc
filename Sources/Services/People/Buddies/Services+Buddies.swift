extension Services {
  package var buddies: Buddies { Buddies(database: database, clock: clock, policy: policy) }
  package var buddyFinder: BuddyFinder { BuddyFinder(database: database) }
  package var meetUps: MeetUps { MeetUps(database: database, clock: clock, policy: policy) }
}
