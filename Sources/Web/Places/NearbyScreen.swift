import HTML
import KeepFitCore

/// The frame of the map and the list. The device fills it in, as only it knows where it is.
func nearbyScreen(on ground: MapGround, in campus: Campus?, for member: Member) -> Screen {
  let content: HTML = """
    <div class="nearby" data-script="nearby" data-drawn-here \(ground.attributes)
      data-unit="\(member.settings.distanceUnit.rawValue)">
      \(searchForm(hasCampus: campus != nil && member.uses(.campus)))
      <div class="nearby-map">
        <div class="map" role="group" aria-label="Map"></div>
        <button type="button" class="button" data-search-here hidden>Search this area</button>
      </div>
      <div class="stack" data-results>
        <noscript>Nearby needs JavaScript, to ask your device where it is.</noscript>
      </div>
      <p class="hint">\(ground.privacy)</p>
    </div>
    """
  return Screen(.nearby, of: campus, for: member, content)
}

private func searchForm(hasCampus: Bool) -> HTML {
  var kinds = [("", "All"), ("gym", "Gyms"), ("park", "Parks"), ("station", "Stations")]
  if hasCampus { kinds.append(("facility", "Campus")) }
  let choices: [HTML] = kinds.map { kind, label in
    """
    <label class="chip">
      <input type="radio" name="kind" value="\(kind)"\(if: kind.isEmpty, " checked")>\(label)
    </label>
    """
  }
  return """
    <form role="search">
      <div class="nearby-search">
        \(searchField("Search by name", typed: nil, longest: 100))
        <button type="button" class="button primary" data-locate>\(icon(.locate)) Near me</button>
      </div>
      <div class="chips" role="radiogroup" aria-label="Kind of place">\(choices)</div>
    </form>
    """
}

extension MapGround {
  fileprivate var attributes: HTML {
    switch self {
    case .plain: ""
    case .tiles(let address, _): #"data-tiles="\#(address)""#
    case .google(let script, _): #"data-google="\#(script)""#
    }
  }

  fileprivate var privacy: HTML {
    switch self {
    case .plain: "Your position is used for the search, and never stored."
    case .tiles:
      """
      Your position is used for the search, and never stored. The map’s provider sees which part of
      the map you look at.
      """
    case .google:
      """
      KeepFit never stores your position. Google is told it to about 100 m, under its
      <a href="https://maps.google.com/help/terms_maps/">terms</a> and
      <a href="https://policies.google.com/privacy">privacy policy</a>.
      """
    }
  }
}

extension Icon {
  fileprivate static let locate = Icon("cursor-fill")
}
