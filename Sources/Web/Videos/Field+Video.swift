import HTML
import KeepFitCore

extension Field {
  /// A video, which is uploaded as soon as it is chosen. The field's value is the upload's id.
  static func videoFile(within allowance: VideoAllowance) -> HTML {
    let limits = allowance.limits
    let hint = """
      \(limits.summary.sentence). \
      \(allowance.summary) Where it was filmed is removed. If an upload is cut off, choose the \
      same file again and it carries on.
      """
    return Field("uploadId", "Video", hint: hint).grouped(
      .text,
      """
      <div class="video-file" data-script="video-file" data-limit="\(limits.fileBytes)"
        data-too-large="A video’s file can hold \(limits.fileBytes.asFileSize) at most.">
        <input type="hidden" name="uploadId">
        <div class="actions" data-part="choosers">
          <label class="button">
            \(icon(.library)) Choose a video <input type="file" accept="video/*,.mkv">
          </label>
          <label class="button">
            \(icon(.camera)) Film one <input type="file" accept="video/*" capture="environment">
          </label>
        </div>
        <div class="video-transfer" data-part="transfer" hidden>
          <div class="spread">
            <span class="grow">
              <strong data-part="name"></strong> <span class="muted" data-part="status"></span>
            </span>
            <button type="button" class="button" data-part="resume">Resume</button>
            <button type="button" class="button quiet" data-part="cancel">Cancel</button>
          </div>
          <progress data-part="bar" aria-label="Uploaded"></progress>
          <p class="notice" role="status" data-part="waiting" hidden>
            Keep this page open: the video is added as soon as it has arrived.
          </p>
        </div>
        <p class="video-trouble" role="alert" data-part="trouble"></p>
      </div>
      """)
  }
}

extension VideoLimits {
  /// Such as `up to 90 minutes and 2 GB`.
  var summary: String { "up to \(minutes.counting("minute")) and \(fileBytes.asFileSize)" }
}

extension Icon {
  fileprivate static let library = Icon("collection-play")
  fileprivate static let camera = Icon("camera-video")
}
