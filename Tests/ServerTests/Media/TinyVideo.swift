import Foundation
import Testing

@testable import Gateways

/// Tiny videos, made and examined by the real ffmpeg.
enum TinyVideo {
  /// A second of 96 by 64 pixels, red on the left and blue on the right.
  static let picture =
    "-f lavfi -i color=red:s=96x64:r=10:d=1,drawbox=x=48:w=48:h=64:c=blue:t=fill"
  static let sound = "-f lavfi -i sine=d=1"

  private static let scratch = Scratch(FileManager.default.temporaryDirectory)
  private static let shared = Task { try await make("\(picture) \(sound) -f mp4") }

  static var plain: Data { get async throws { try await shared.value } }

  /// What ffmpeg writes, given arguments that may read `input` as the file `in`.
  static func make(_ arguments: String, from input: Data = Data()) async throws -> Data {
    try await run("ffmpeg", "\(arguments) out", on: input, giving: "out")
  }

  /// All that ffprobe says of a file, as `name=value` lines.
  static func facts(of file: Data) async throws -> [Substring] {
    let report = try await run("ffprobe", "-show_streams -show_format in", on: file, giving: "log")
    return String(decoding: report, as: UTF8.self).split(separator: "\n")
  }

  /// The red, green and blue of the first frame's top left and bottom right corners.
  static func corners(of file: Data) async throws -> [[UInt8]] {
    let pixels = try await make("-i in -frames:v 1 -pix_fmt rgb24 -f rawvideo", from: file)
    return [Array(pixels.prefix(3)), Array(pixels.suffix(3))]
  }

  /// Puts a file through the server's transcoder.
  static func transcode(_ file: Data, mostMinutes: Int = 1) async throws -> (Transcoded, mp4: Data)
  {
    try await scratch.withFolder { folder in
      try file.write(to: folder.appending(path: "in"))
      let result = try await FFmpeg()
        .transcode(folder.appending(path: "in"), mostMinutes: mostMinutes)
      return (result, try Data(contentsOf: result.file))
    }
  }

  private static func run(_ name: String, _ arguments: String, on input: Data, giving file: String)
    async throws -> Data
  {
    try await scratch.withFolder { folder in
      try input.write(to: folder.appending(path: "in"))
      let (log, errors) = (folder.appending(path: "log"), folder.appending(path: "errors"))
      let outcome = try await Program(name: name, seconds: 300, megabytes: 3_000)
        .run(
          "-v error \(arguments)".split(separator: " ").map(String.init), in: folder,
          printingTo: log, complainingTo: errors)
      let printed = try String(contentsOf: errors, encoding: .utf8)
      try #require(outcome == .succeeded, "\(printed)")
      return try Data(contentsOf: folder.appending(path: file))
    }
  }
}
