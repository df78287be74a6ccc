import Foundation
import HTTP
import Services

extension Response {
  static func download(_ file: Exports.File, type: String = "text/csv; charset=utf-8") -> Response {
    Response(type: type, body: Data(file.text.utf8)).saved(as: file.name)
  }

  static func download(_ zip: MediaZip) -> Response {
    var response = Response(headers: ["Content-Type": "application/zip"])
    response.nextPiece = { try await zip.nextPiece() }
    return response.saved(as: zip.name)
  }

  private func saved(as name: String) -> Response {
    var response = self
    response.headers["Content-Disposition"] = #"attachment; filename="\#(name)""#
    return response
  }
}
