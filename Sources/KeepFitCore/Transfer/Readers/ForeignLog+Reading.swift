import Foundation

extension ForeignLog {
  /// The most that one file may hold. These bound the time and memory that reading it takes.
  package enum Limit {
    package static let bytes = TransferEndpoints.largestFile
    package static let rows = 2_000_000
    package static let columns = 500
    /// Rows times headings.
    package static let cells = 30_000_000
    package static let sets = 500_000
    package static let workouts = 50_000
    package static let exerciseNames = 5_000
    package static let bodyValues = 100_000
    package static let unreadableRows = 100_000
    static let remarks = 1_000
    static let rowsBeforeHeader = 50
    static let bytesBeforeHeader = 256 * 1_024
    /// 1900-01-03 to 2199-12-29, which are valid days in every time zone.
    static let dayNumbers = -25_565...84_003
  }

  /// Reads an export of any known layout, as the app wrote it or as a spreadsheet saved it again.
  package init(reading data: Data, options: Options) throws(Problem) {
    let table = try Table(ExportText.bytes(of: data))
    var reader = try table.layout.reader(for: table.header)
    let width = try table.width()
    let notation = try Notation(of: table, reader: reader, order: options.dateOrder)
    var log = LogBuilder(layout: table.layout, notation: notation, unit: options.unit)

    let (headings, date) = (Header(table.rows).keywords, reader.dates.first)
    let dateHeading = table.rows[date].keyword
    var row = table.rows
    while row.advance() {
      log.line = row.line
      log.workoutDate = nil
      reader.mend(&row)
      do throws(InvalidValue) {
        try table.checkShape(of: row, width: width)
        try reader.read(row, into: &log)
      } catch {
        if row[date].keyword != dateHeading {
          log.remark(.unreadable, error.description)
        } else if Header(row).keywords != headings {
          throw Problem(
            status: 422,
            "Line \(row.line) starts a table with other headings. Import each as a file of its own."
          )
        }
      }
      try log.checkLimits()
    }
    self = try log.finished()
  }
}

extension Problem {
  static func unrecognised(_ reason: String) -> Problem {
    Problem(
      status: 422,
      """
      \(reason) KeepFit reads the CSV exports of Strong, Hevy, FitNotes, Fitbod and StrongLifts. \
      Export one from the app, or save the sheet as CSV with the app's own headings.
      """)
  }

  static func tooLarge(_ limit: String) -> Problem {
    Problem(status: 422, "A file can hold at most \(limit). Split it, and import each part.")
  }
}
