import Foundation
import KeepFitCore

/// A browser changes the size of its picture with its signal and as it is turned, even within one
/// file, and a host may come back on another device. So the stretches are made alike, then joined.
extension FFmpeg {
  private struct Size {
    let width: Int
    let height: Int

    var isUpright: Bool { height > width }
  }

  private static let leastSeconds = 0.5
  private static let noPicture = Problem(status: 422, "No picture was recorded.")

  /// A stretch that cannot be read, such as one cut off at its start, is left out.
  func join(_ files: [String], in folder: URL, mostSeconds: Int) async throws -> Recordings.Joined {
    var sizes: [Size] = []
    for file in files {
      do { sizes += try await keyFrameSizes(of: file, in: folder) } catch is Problem {}
    }
    let isMostlyUpright = sizes.count(where: \.isUpright) * 2 > sizes.count
    let usual = sizes.filter { $0.isUpright == isMostlyUpright }
    guard let size = usual.max(by: { $0.width < $1.width }) else { throw Self.noPicture }

    var (list, secondsLeft) = ("", Double(mostSeconds))
    for (number, file) in files.enumerated() where secondsLeft >= Self.leastSeconds {
      let part = "\(number).mp4"
      do {
        try await convert(file, to: part, sized: size, upTo: secondsLeft, in: folder)
        let result = try await probe(part, in: folder, orThrow: Self.noPicture)
        guard let seconds = result.seconds, seconds > 0, result.width > 0 else { continue }
        list += "file \(part)\n"
        secondsLeft -= seconds
      } catch is Problem {}
    }
    guard !list.isEmpty else { throw Self.noPicture }

    try await blocking { [list] in try Data(list.utf8).write(to: folder.appending(path: "list")) }
    try await run(
      "ffmpeg", ["-v", "error", "-f", "concat", "-i", "list", "-c", "copy", Self.output],
      in: folder, seconds: 600, orThrow: Self.noPicture)
    return Recordings.Joined(
      file: folder.appending(path: Self.output), isTrimmed: secondsLeft < Self.leastSeconds)
  }

  private func keyFrameSizes(of file: String, in folder: URL) async throws -> [Size] {
    let question = [
      "-skip_frame", "nokey", "-select_streams", "V:0", "-show_entries", "frame=width,height",
    ]
    return try await ask(question, of: file, in: folder).split(separator: "\n").compactMap { line in
      let sides = line.split(separator: ",").compactMap { Int($0) }
      guard sides.count == 2, sides.allSatisfy((2...Self.longestSide).contains) else { return nil }
      return Size(width: sides[0] / 2 * 2, height: sides[1] / 2 * 2)
    }
  }

  private func convert(
    _ file: String, to part: String, sized size: Size, upTo seconds: Double, in folder: URL
  ) async throws {
    let question = ["-select_streams", "a:0", "-show_entries", "stream=index"]
    let isSilent = try await ask(question, of: file, in: folder).isEmpty
    let sound = isSilent ? ["-f", "lavfi", "-i", "anullsrc", "-map", "1:a"] : ["-map", "0:a:0"]
    let frame = "\(size.width):\(size.height)"
    let fit = "scale=\(frame):force_original_aspect_ratio=decrease:force_divisible_by=2"
    let encoding = [
      "-map", "0:V:0", "-vf", "\(fit),pad=\(frame):-1:-1,setsar=1,format=yuv420p", "-r", "30",
      "-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-maxrate", "2500k", "-bufsize", "5M",
      "-threads", "4", "-af", "aresample=async=1:first_pts=0,apad", "-c:a", "aac", "-ac", "2",
      "-ar", "48000", "-b:a", "128k", "-shortest", "-t", "\(seconds)", part,
    ]
    try await run(
      "ffmpeg", ["-v", "error"] + Self.reading(file) + sound + encoding, in: folder,
      seconds: 600 + Int(seconds) * 10, orThrow: Self.noPicture)
  }

  private func ask(_ question: [String], of file: String, in folder: URL) async throws -> String {
    let (answer, _) = try await run(
      "ffprobe", ["-v", "quiet", "-of", "csv=p=0"] + question + Self.reading(file), in: folder,
      seconds: 600, orThrow: Self.noPicture)
    return String(decoding: answer, as: UTF8.self)
  }
}
