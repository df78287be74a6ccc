import Foundation
import KeepFitCore

/// Transcodes with ffmpeg, as a child process.
struct FFmpeg: Transcoder {
  /// Someone else stopped ffmpeg, or the disk is full.
  private struct Mishap: Error, CustomStringConvertible {
    let description: String
  }

  static let longestSide = 5_400
  static let output = "video.mp4"
  private static let damaged = refusal("This video is damaged or cut short. Try the original file.")
  private static let notVideo = refusal(
    "This file is not a video, or it is damaged. Choose an MP4, MOV, WebM, MKV or AVI file.")

  var isInstalled: Bool { Program.isInstalled("ffmpeg") && Program.isInstalled("ffprobe") }

  func transcode(_ source: URL, mostMinutes: Int) async throws -> Transcoded {
    let (folder, mostSeconds) = (source.deletingLastPathComponent(), mostMinutes * 60)
    let tooLong = Self.refusal(
      "A video can last \(mostMinutes) minute\(mostMinutes == 1 ? "" : "s") at most. Trim this one."
    )
    let original = try await examine(source)
    guard original.seconds ?? 0 < Double(mostSeconds + 1) else { throw tooLong }

    let claimed =
      original.seconds.flatMap { Int(exactly: $0.rounded(.up)) }.map { max(0, $0) } ?? mostSeconds
    // What a file says of its length may be missing or false, so the result is measured too.
    let (_, complaints) = try await run(
      "ffmpeg", Self.encoding(original, from: source.lastPathComponent, upTo: mostSeconds + 2),
      in: folder, seconds: 600 + min(mostSeconds * 10, claimed * 30), orThrow: Self.damaged)
    let result = try await probe(Self.output, in: folder, orThrow: Self.damaged)
    guard let seconds = result.seconds, seconds > 0, result.width > 0 else { throw Self.damaged }
    guard seconds < Double(mostSeconds + 1) else { throw tooLong }
    // ffmpeg makes what it can of half a file, and calls that success.
    guard complaints.isEmpty || seconds >= (original.seconds ?? 0) * 0.9 else { throw Self.damaged }

    return Transcoded(
      file: folder.appending(path: Self.output), seconds: max(1, Int(seconds.rounded())),
      width: result.width, height: result.height,
      poster: try await poster(at: min(seconds / 3, 10), in: folder))
  }

  private func examine(_ source: URL) async throws -> Footage {
    let start = try await blocking { try FileHandle(forReadingFrom: source).read(upToCount: 8) }
    guard !["#EXTM3U", "ffconcat"].contains(where: { start?.starts(with: $0.utf8) == true }) else {
      throw Self.refusal("This is a playlist, which only names other files. Choose a video itself.")
    }
    let footage = try await probe(
      source.lastPathComponent, in: source.deletingLastPathComponent(), orThrow: Self.notVideo)
    guard footage.width > 0, footage.height > 0 else { throw Self.notVideo }
    guard max(footage.width, footage.height) <= Self.longestSide else {
      throw Self.refusal("This video has too many pixels. Film or export it in 4K or less.")
    }
    return footage
  }

  func probe(_ file: String, in folder: URL, orThrow problem: Problem) async throws
    -> Footage
  {
    let question = ["-v", "quiet", "-of", "json", "-select_streams", "V:0", "-show_entries"]
    let (answer, _) = try await run(
      "ffprobe", question + [Footage.entries] + Self.reading(file), in: folder, orThrow: problem)
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    guard let footage = try? decoder.decode(Footage.self, from: answer) else { throw problem }
    return footage
  }

  /// The sound may go on after the last frame, and then the first frame will do.
  private func poster(at second: Double, in folder: URL) async throws -> [Picture.Size: Data] {
    for second in [second, 0] {
      do {
        try await run(
          "ffmpeg", Self.stills(of: Self.output, at: second), in: folder, orThrow: Self.damaged)
        return try await blocking {
          try Picture.Size.allCases.reduce(into: [:]) {
            $0[$1] = try Data(contentsOf: folder.appending(path: Self.still($1)))
          }
        }
      } catch let error where error is Problem || error is CocoaError {}
    }
    throw Self.damaged
  }

  /// Gives the end of what the program printed, and of its complaints. They are kept apart, as its
  /// libraries can warn of anything: in a container, of memory that they may not lock.
  @discardableResult
  func run(
    _ name: String, _ arguments: [String], in folder: URL, seconds: Int = 60,
    orThrow problem: Problem
  ) async throws -> (answer: Data, complaints: Data) {
    let (output, errors) = (folder.appending(path: "output"), folder.appending(path: "errors"))
    let outcome = try await Program(name: name, seconds: seconds, megabytes: 3_000)
      .run(arguments, in: folder, printingTo: output, complainingTo: errors)
    let (answer, complaints) = try await blocking {
      (try Self.end(of: output), try Self.end(of: errors))
    }
    guard complaints.firstRange(of: Data("No space left on device".utf8)) == nil else {
      throw Mishap(description: "the disk is full")
    }
    switch outcome {
    case .succeeded: return (answer, complaints)
    case .failed: throw problem
    case .outOfTime: throw Self.refusal("This video takes too long to convert. Try a shorter one.")
    case .stopped: throw Mishap(description: "\(name) was stopped")
    case .missing: throw Mishap(description: "\(name) is not installed")
    }
  }

  private static func end(of file: URL) throws -> Data {
    Data(Array(try Data(contentsOf: file, options: .alwaysMapped).suffix(8_192)))
  }

  private static func refusal(_ detail: String) -> Problem { Problem(status: 422, detail) }
}
