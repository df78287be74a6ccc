import Foundation
import Gateways

/// Whether the data folder's disk has room.
struct FreeSpace: SelfChecking {
  private static let leastMegabytes: UInt = 100
  private static let ampleMegabytes: UInt = 1_000

  let folder: URL

  func check() async -> Finding {
    await .offThePool {
      let remedy = "Make room, or move the data folder to a larger disk and set KEEPFIT_DATA."
      var disk = statvfs()
      guard statvfs(folder.nearestExisting.path, &disk) == 0 else {
        return .fault("\(String(cString: strerror(errno))).", remedy: "Check KEEPFIT_DATA.")
      }
      let megabytes = UInt(Double(disk.f_bavail) * Double(disk.f_frsize) / 1e6)
      return switch megabytes {
      case ..<Self.leastMegabytes: .fault("Only \(megabytes) MB is free.", remedy: remedy)
      case ..<Self.ampleMegabytes: .warning("Only \(megabytes) MB is free.", remedy: remedy)
      default: .fine("\(megabytes / 1_000) GB is free.")
      }
    }
  }
}
