import Cryptography
import KeepFitCore

extension Secret {
  /// What is stored in its place. Tokens are random, so a fast digest is enough.
  var digest: String { Sodium.digest(rawValue.utf8) }

  package static func random() -> Secret { Secret(trusted: Sodium.randomToken()) }

  /// Whether it has the form of one that `random` gives.
  package var isRandomToken: Bool {
    [UInt8](base64URL: rawValue).map { $0.count == 32 && $0.base64URL == rawValue } ?? false
  }
}
