/// Bringing history in, and taking it all out again.
public enum TransferEndpoints {
  /// The most that an imported file may hold.
  public static let largestFile = 50_000_000

  public static let importFile = Endpoint<Nothing, Import.Options, Import>(
    .post, "imports", "Import an export of Strong, Hevy, FitNotes, Fitbod, StrongLifts or KeepFit",
    statuses: [201, 200], file: .upload(limit: largestFile))

  public static let imports = Endpoint<Nothing, PageQuery, Page<Import>>(
    .get, "imports", "List one's imports, newest first, without their matches and problems")

  public static let read = Endpoint<Import.ID, Nothing, Import>(
    .get, "imports/{id}", "Read the report of an import")

  public static let undo = Endpoint<Import.ID, Nothing, Nothing>(
    .delete, "imports/{id}", "Remove what an import added, except what has been edited since")

  public static let correct = Endpoint<Nothing, Import.Correction, Nothing>(
    .put, "me/exercise-matches", "Say which exercise a name in imported files means")

  public static let archive = Endpoint<Nothing, Nothing, Archive>(
    .get, "me/archive", "Download everything that one has, but for pictures and videos")

  public static let sets = Endpoint<Nothing, Nothing, Nothing>(
    .get, "me/sets.csv", "Download every set in Strong's layout, in one's own unit",
    statuses: [200],
    file: .download(mediaType: "text/csv"))

  public static let media = Endpoint<Nothing, Nothing, Nothing>(
    .get, "me/media.zip", "Download one's pictures and videos, at most 10 times an hour",
    statuses: [200], file: .download(mediaType: "application/zip"))

  public static let deleteAccount = Endpoint<Nothing, AccountDeletion, Nothing>(
    .post, "me/deletion", "Delete one's account and all of its data, for good")

  static let all: [any AnyEndpoint] = [
    importFile, imports, read, undo, correct, archive, sets, media, deleteAccount,
  ]
}

/// The confirmation that deleting an account needs.
public struct AccountDeletion: Codable, Sendable {
  /// An account that has none needs a recent sign-in.
  public var password: Secret?
  /// Who becomes the server's admin, if its only admin leaves while others stay.
  public var successor: Username?

  public init(password: Secret?, successor: Username? = nil) {
    self.password = password
    self.successor = successor
  }
}
