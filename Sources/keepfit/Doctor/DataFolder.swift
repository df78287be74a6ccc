import Foundation
import Gateways

/// Whether the server can use its data folder, and nobody else can.
struct DataFolder: SelfChecking {
  private let folder: URL

  init(_ folder: URL) { self.folder = folder }

  func check() async -> Finding { await .offThePool { examine() } }

  private func examine() -> Finding {
    let (path, existing) = (folder.path, folder.nearestExisting.path)
    let user = Self.name(of: geteuid())
    guard let status = Self.status(of: existing), status.st_mode & S_IFMT == S_IFDIR else {
      return .fault("\(existing) is not a folder.", remedy: "Set KEEPFIT_DATA to one.")
    }
    guard access(existing, W_OK | X_OK) == 0 else {
      return .fault(
        "\(user) cannot write in \(existing): \(String(cString: strerror(errno))).",
        remedy: "Run this as the server’s user, set KEEPFIT_DATA to another folder, or run: "
          + "install -d -m 700 -o \(user) \(path.forShell)")
    }
    guard existing == path else { return .fine("\(path) will be made at the first start.") }

    let owner = Self.name(of: status.st_uid)
    let entries = ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [])
      .filter { $0 != "lost+found" }.sorted().map { "\(path)/\($0)" }
    let reclaim = "chown -R \(owner) \(path.forShell)"
    if let locked = entries.first(where: { access($0, R_OK | W_OK) != 0 }) {
      return .fault(
        "\(user) cannot write to \(locked).",
        remedy: "Run: \(reclaim) && chmod -R u+rwX \(path.forShell)")
    }
    if let stray = entries.first(where: { Self.status(of: $0)?.st_uid != status.st_uid }) {
      return .warning("\(stray) does not belong to \(owner).", remedy: "Run: \(reclaim)")
    }
    guard status.st_mode & 0o077 == 0 else {
      return .warning(
        "Other users of this machine can look into \(path).",
        remedy: "Run: chmod 700 \(path.forShell)")
    }
    guard status.st_uid == geteuid() else {
      return .warning(
        "\(path) belongs to \(owner), and these checks ran as \(user).",
        remedy: "Run them as the server’s user: runuser -u \(owner) -- keepfit doctor")
    }
    return .fine("\(path) is writable, and private to \(owner).")
  }

  private static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  private static func name(of user: uid_t) -> String {
    getpwuid(user).map { String(cString: $0.pointee.pw_name) } ?? "\(user)"
  }
}

extension String {
  /// As one word of a command that can be pasted.
  fileprivate var forShell: String {
    wholeMatch(of: /[\w.\/-]+/) != nil ? self : "'\(replacing("'", with: #"'\''"#))'"
  }
}
