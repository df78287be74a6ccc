import Foundation

/// Why a backup cannot be made or used, in words for whoever runs the server.
package struct BackupFailure: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  /// Foundation's own words for a failure of the disk are often no more than a number.
  package init(explaining error: any Error) {
    let cocoa = error as? CocoaError
    guard let system = (cocoa?.underlying ?? error) as? POSIXError else {
      self.init(cocoa?.localizedDescription ?? "\(error)")
      return
    }
    let reason = String(cString: strerror(system.code.rawValue))
    self.init((cocoa?.filePath ?? cocoa?.url?.path).map { "\($0): \(reason)" } ?? reason)
  }
}
