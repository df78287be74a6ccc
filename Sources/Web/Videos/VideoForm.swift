import HTML
import KeepFitCore

/// The screens on which a video is added or changed.
struct VideoForm {
  let activities: [Activity]
  let member: Member

  func uploadScreen(_ allowance: VideoAllowance) -> Screen {
    newScreen(at: "/videos/new", source: Field.videoFile(within: allowance))
  }

  var linkScreen: Screen { newScreen(at: "/videos/new?from=youtube", source: link(nil)) }

  /// A video that has failed takes another file here, so that its details need not be typed again.
  func editScreen(_ video: Video, _ allowance: VideoAllowance) -> Screen {
    let source =
      video.state == .failed ? Field.videoFile(within: allowance) : video.youTube.map(link)
    return Screen(
      "Edit video", tab: member.videoTab, isNarrow: true,
      """
      \(heading("Edit video", backTo: video.page, "Video"))
      \(form(for: video, source: source))
      """)
  }

  private func newScreen(at path: String, source: HTML) -> Screen {
    let sources = chips(
      "Source", ["From this device": "/videos/new", "From YouTube": "/videos/new?from=youtube"],
      current: path)
    return Screen(
      "Add a video", tab: member.videoTab, isNarrow: true,
      """
      \(heading("Add a video", backTo: "/me/videos", "My videos"))
      \(sources)
      \(form(for: nil, source: source))
      """)
  }

  /// A refresh of the page leaves it alone, as it holds an upload and a new video's id.
  private func form(for video: Video?, source: HTML?) -> HTML {
    let source: HTML? = source.map { #"<div class="card form">\#($0)</div>"# }
    let form = Form(VideoEndpoints.save, video?.id ?? Video.ID(), then: .go(to: "/videos/{id}"))
      .asking("\(source)\(details(of: video))", button: video == nil ? "Add video" : "Save")
    return #"<div class="long-form" data-drawn-here>\#(form)</div>"#
  }

  private func link(_ link: YouTubeLink?) -> HTML {
    Field("youTube", "YouTube link", hint: "It plays from YouTube, and takes none of your room.")
      .text(link, attributes: #"inputmode="url" autocapitalize="none" autocomplete="off" required"#)
  }

  private func details(of video: Video?) -> HTML {
    let tags = Field(
      "tags", "Tags", hint: "Up to \(Tag.most), with commas between them: morning, no equipment.")
    return """
      <div class="card form">
        \(Field("title", "Title").text(video?.title, attributes: #"autocomplete="off" required"#))
        \(Field("description", "Description", clears: true).lines(video?.description, attributes: #"rows="3""#))
        <div class="fields">
          \(Field.category(video?.category, among: activities))
          \(Field("level", "Level", clears: true).select(video?.level))
        </div>
        \(zones(video?.zones ?? []))
        \(tags.list(video?.tags ?? []))
        \(audience(video?.audience ?? .followers))
      </div>
      """
  }

  private func zones(_ chosen: [BodyZone]) -> HTML {
    let boxes: [HTML] = BodyZone.allCases.map { zone in
      """
      <label class="chip">
        <input type="checkbox" value="\(zone.rawValue)"\(if: chosen.contains(zone), " checked")>
        \(zone.label.sentence)
      </label>
      """
    }
    return """
      <fieldset class="choices" data-list="zones">
        <legend>Body zones</legend>
        <div class="chips video-zones">\(boxes)</div>
      </fieldset>
      """
  }

  private func audience(_ chosen: Audience) -> HTML {
    Field("audience", "Who sees it").audiences(chosen, for: member)
  }
}
