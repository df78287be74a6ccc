import Foundation
import HTML

/// One of the Bootstrap Icons, read from the system's package when it is first used.
struct Icon {
  static let today = Icon("house")
  static let train = Icon("stopwatch")
  static let me = Icon("person")
  static let back = Icon("chevron-left")
  static let forward = Icon("chevron-right")
  static let start = Icon("play-fill")
  static let add = Icon("plus-lg")
  static let edit = Icon("pencil")
  static let again = Icon("arrow-repeat")
  static let save = Icon("bookmark")
  static let record = Icon("trophy-fill")
  static let records = Icon("trophy")
  static let history = Icon("clock-history")
  static let exercises = Icon("list-ul")
  static let bodyWeight = Icon("speedometer2")
  static let settings = Icon("gear")
  static let security = Icon("shield-lock")
  static let invite = Icon("person-plus")
  static let signOut = Icon("box-arrow-right")
  static let signpost = Icon("signpost-split")
  static let activity = Icon("activity")
  static let calculator = Icon("calculator")
  static let pickDate = Icon("calendar3")
  static let search = Icon("search")
  static let trash = Icon("trash")

  fileprivate let shape: HTML

  /// It is blank only if the package is missing, which stops the server at its start.
  init(_ name: String) { shape = HTML(unescaped: (try? Self.shape(named: name)) ?? "") }

  /// A sprite of the icons that a list names, one a line, for screens that are drawn on the device.
  static func sprite(of list: Data) throws -> Data {
    let symbols = try String(decoding: list, as: UTF8.self).split(separator: "\n").map { name in
      #"<symbol id="\#(name)" viewBox="0 0 16 16">\#(try shape(named: String(name)))</symbol>"#
    }
    return Data(#"<svg xmlns="http://www.w3.org/2000/svg">\#(symbols.joined())</svg>"#.utf8)
  }

  /// What lies between the `<svg>` tags of an icon's file.
  private static func shape(named name: String) throws -> String {
    let file = try Data(
      systemFile: "/usr/share/bootstrap-icons/svg/\(name).svg", from: "bootstrap-icons")
    let inner = String(decoding: file, as: UTF8.self).drop { $0 != ">" }.dropFirst()
    return inner.replacing("</svg>", with: "").trimmingCharacters(in: .whitespacesAndNewlines)
  }
}

/// An icon is decoration: the text beside it, or a label on its button, says what it means.
func icon(_ icon: Icon) -> HTML {
  #"<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">\#(icon.shape)</svg>"#
}
