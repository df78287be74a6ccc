import Foundation

/// Writes a line at once, where `print` would hold it back from a pipe or a log file.
func say(_ line: String) {
  try? FileHandle.standardOutput.write(contentsOf: Data("\(line)\n".utf8))
}

/// Such as `1 workout` or `12 workouts`.
func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
