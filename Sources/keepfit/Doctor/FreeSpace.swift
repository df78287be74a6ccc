import Foundation
import Gateways

/// Whether the data folder's disk has room.
struct FreeSpace: SelfChecking {
  private static let leastMegabytes = 100
  private static let ampleMegabytes = 1_000

  let folder: URL

  func check() async -> Finding {
    await .offThePool {
      let remedy = "Make room, or move the data folder to a larger disk and set KEEPFIT_DATA."
      guard let bytes = Disk(holding: folder).freeBytes else {
        return .fault("The system will not say what is free.", remedy: "Check KEEPFIT_DATA.")
      }
      let megabytes = bytes / 1_000_000
      return switch megabytes {
      case ..<Self.leastMegabytes: .fault("Only \(megabytes) MB is free.", remedy: remedy)
      case ..<Self.ampleMegabytes: .warning("Only \(megabytes) MB is free.", remedy: remedy)
      default: .fine("\(megabytes / 1_000) GB is free.")
      }
    }
  }
}
