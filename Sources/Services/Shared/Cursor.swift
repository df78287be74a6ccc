import KeepFitCore
import SQL

/// The last item of a page, by the number that the list is sorted on and the id that breaks ties.
/// The next page is found through an index, so page 500 costs what page 1 does.
struct Cursor: CustomStringConvertible {
  let position: Int
  let id: String

  init(_ position: Int, _ id: some CustomStringConvertible) {
    self.position = position
    self.id = id.description
  }

  /// The cursor of a request, if it has one.
  init?(of query: some PagedQuery) throws(Problem) {
    guard let text = query.cursor?.rawValue, !text.isEmpty else { return nil }
    let parts = text.split(separator: "_", maxSplits: 1, omittingEmptySubsequences: false)
    guard parts.count == 2, let position = Int(parts[0]) else {
      throw .invalid("cursor", "Use the `next` of the page before.")
    }
    self.init(position, parts[1])
  }

  var description: String { "\(position)_\(id)" }

  /// The row value to compare the sorted columns with.
  var row: SQL { "(\(position), \(id))" }
}

extension PagedQuery {
  /// Asks for one row more than the page holds, to learn whether there is a next page.
  var sqlLimit: SQL { "LIMIT \(pageSize + 1)" }

  /// Cuts rows that were read with `sqlLimit` down to the page.
  func cut<Row>(_ rows: [Row], cursor: (Row) -> Cursor) -> (rows: [Row], next: String?) {
    let page = Array(rows.prefix(pageSize))
    return (page, rows.count > pageSize ? page.last.map(cursor)?.description : nil)
  }

  /// As `cut`, where the rows are the page's items.
  func page<Item: Codable & Sendable>(of rows: [Item], cursor: (Item) -> Cursor) -> Page<Item> {
    let (items, next) = cut(rows, cursor: cursor)
    return Page(items: items, next: next)
  }
}
