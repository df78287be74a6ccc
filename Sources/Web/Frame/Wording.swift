import KeepFitCore

extension Double {
  /// Such as `8,420` or `1,102.5`.
  func grouped(places: Int = 0) -> String {
    let parts = magnitude.decimal(places: places).split(separator: ".")
    var digits = String(parts.first ?? "0")
    for offset in stride(from: digits.count - 3, to: 0, by: -3) {
      digits.insert(",", at: digits.index(digits.startIndex, offsetBy: offset))
    }
    return (rounded(places: places) < 0 ? "−" : "")
      + ([digits[...]] + parts.dropFirst()).joined(separator: ".")
  }

  /// Kilograms, in a member's unit.
  func kilograms(in unit: WeightUnit, places: Int = 0) -> String {
    "\((self / unit.size).grouped(places: places)) \(unit.rawValue)"
  }
}

extension Int {
  var grouped: String { Double(self).grouped() }

  /// Such as `1 set` or `12 sets`.
  func counting(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }

  /// Seconds as the length of a session: `45 s`, `50 min` or `1 h 04`.
  var asDuration: String {
    let minutes = (self + 30) / 60
    if self < 60 { return "\(self) s" }
    return minutes < 60 ? "\(minutes) min" : "\(minutes / 60) h \((minutes % 60).padded(to: 2))"
  }

  /// Seconds as the length of a routine. It is to five minutes, as it is only a guess.
  var asEstimate: String { (Swift.max(1, (self + 150) / 300) * 300).asDuration }

  /// Bytes as `35.2 MB` or `2 GB`.
  var asFileSize: String {
    let (size, unit) = self < 1_000_000_000 ? (1e6, "MB") : (1e9, "GB")
    return "\((Double(self) / size).grouped(places: 1)) \(unit)"
  }

  /// Seconds as a stopwatch shows them: `0:45` or `1:02:30`.
  var asStopwatch: String {
    let seconds = (self % 60).padded(to: 2)
    return self < 3_600
      ? "\(self / 60):\(seconds)" : "\(self / 3_600):\((self / 60 % 60).padded(to: 2)):\(seconds)"
  }
}
