/// One file brought in from another app, or from another KeepFit.
public struct Import: Codable, Hashable, Identifiable, Sendable {
  /// The app that wrote a file.
  public enum Source: String, Choice {
    case strong, hevy, fitNotes, fitbod, strongLifts, keepFit

    /// The app's name.
    public var label: String { rawValue.sentence }
  }

  /// Which comes first in a date such as 01/02/2024.
  public enum DateOrder: String, Choice {
    case dayFirst, monthFirst
  }

  /// Something in a file that the member should know about.
  public struct Remark: Codable, Hashable, Sendable {
    /// What became of it.
    public enum Kind: String, Choice {
      /// It could not be read, and was left out.
      case unreadable
      /// It looks like a slip, and was kept as it is.
      case absurd
    }

    public let kind: Kind
    /// The line of the file, from 1.
    public let line: Int
    public let message: String

    package init(_ kind: Kind, line: Int, _ message: String) {
      self.kind = kind
      self.line = line
      self.message = message
    }
  }

  /// A file's checking totals: every set counts, and volume is weight times repetitions as written.
  public struct Totals: Codable, Hashable, Sendable {
    public var workouts = 0
    public var sets = 0
    public var reps = 0
    public var volumeKg = 0.0
    public var firstDate: LocalDate?
    public var lastDate: LocalDate?

    package init() {}
  }

  public let id: Identifier<Import>
  public let source: Source
  public let createdAt: Instant
  public package(set) var state = State.preview

  /// This and the next five are the file's checking totals, whatever of it was new.
  public let workouts: Int
  public let sets: Int
  public let reps: Int
  public let volumeKg: Double
  @Nullable public private(set) var firstDate: LocalDate?
  @Nullable public private(set) var lastDate: LocalDate?

  /// How many of its workouts the member had already.
  public package(set) var duplicates = 0
  /// How many are new, or have more sets than an earlier export gave them.
  public package(set) var newWorkouts = 0
  /// How many of those have been written so far.
  public package(set) var written = 0
  /// The unit that most of its loads are in.
  public package(set) var unit: WeightUnit?
  /// How many weigh-ins and other body measurements it has.
  public package(set) var measurements = 0
  /// Its exercise names, the most used first.
  public package(set) var exercises: [Match] = []
  /// The first thousand.
  public package(set) var problems: [Remark] = []
  public package(set) var problemCount = 0

  package init(of source: Source, totals: Totals, at now: Instant) {
    id = Identifier()
    self.source = source
    createdAt = now
    workouts = totals.workouts
    sets = totals.sets
    reps = totals.reps
    volumeKg = totals.volumeKg
    firstDate = totals.firstDate
    lastDate = totals.lastDate
  }
}
