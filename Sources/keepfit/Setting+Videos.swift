import KeepFitCore

extension Setting {
  private static let usual = VideoLimits()

  static let videoSize = Setting(
    "video-size", "\(usual.fileBytes / 1_000_000)", "The largest video file to take, in MB.")
  static let videoMinutes = Setting(
    "video-minutes", "\(usual.minutes)", "The longest video to take, in minutes.")
  static let videoQuota = Setting(
    "video-quota", "\(usual.quotaBytes / 1_000_000)",
    "How much video one member may keep, in MB. With 0, only links can be added.")

  static let videos = [videoSize, videoMinutes, videoQuota]
}

extension VideoLimits {
  init(_ values: SettingValues) throws(Failure) {
    self.init(
      fileMegabytes: try values.number(.videoSize, in: 1...100_000),
      minutes: try values.number(.videoMinutes, in: 1...1_440),
      quotaMegabytes: try values.number(.videoQuota, in: 0...100_000_000))
  }
}
