import HTML
import KeepFitCore

/// The name at the top of a page that has no tab bar.
let brand: HTML = #"<a class="wordmark" href="/">KeepFit</a>"#

/// A page's title, under a way back.
func heading(_ title: String, backTo path: String, _ label: String, action: HTML? = nil) -> HTML {
  """
  <header class="page-head">
    <a class="eyebrow" href="\(path)">\(icon(.back)) \(label)</a>
    <h1>\(title)</h1>
    \(action)
  </header>
  """
}

/// A page's title, under a line of text.
func heading(_ title: String, under eyebrow: String, action: HTML? = nil) -> HTML {
  """
  <header class="page-head">
    <p class="eyebrow">\(eyebrow)</p>
    <h1>\(title)</h1>
    \(action)
  </header>
  """
}

/// Links between the views of one subject.
func chips(_ label: String, _ views: KeyValuePairs<String, String>, current: String) -> HTML {
  chips(label, views.map { (name: $0.key, path: $0.value) }, current: current)
}

@_disfavoredOverload
func chips(_ label: String, _ views: [(name: String, path: String)], current: String) -> HTML {
  let links: [HTML] = views.map { name, path in
    #"<a class="chip" href="\#(path)"\#(if: path == current, #" aria-current="page""#)>\#(name)</a>"#
  }
  return #"<nav class="chips" aria-label="\#(label)">\#(links)</nav>"#
}

/// A row of a list that leads to another page.
func linkRow(_ symbol: Icon, _ title: String, detail: String? = nil, to path: String) -> HTML {
  """
  <li>
    <a class="row" href="\(path)">
      \(icon(symbol))
      <span class="grow">
        <strong>\(title)</strong>
        \(detail.map { #"<span class="muted">\#($0)</span>"# as HTML })
      </span>
      \(icon(.forward))
    </a>
  </li>
  """
}

/// What an empty list says, with what to do next.
func emptyState(_ symbol: Icon, _ title: String, _ advice: String, action: HTML? = nil) -> HTML {
  """
  <div class="card empty">
    \(icon(symbol))
    <h2>\(title)</h2>
    <p>\(advice)</p>
    \(action)
  </div>
  """
}

/// A labelled figure, for a `<dl class="stats">`.
func stat(_ label: String, _ value: HTML) -> HTML {
  "<div><dt>\(label)</dt><dd>\(value)</dd></div>"
}

/// The link to the next part of a list, if there is one.
func older(_ cursor: String?, from visit: Visit, label: String = "Older") -> HTML? {
  cursor.map {
    #"<a class="button" href="\#(visit.link(setting: "cursor", to: $0))">\#(label)</a>"#
  }
}

/// A search of the list on this page. The element that it `answersIn` follows what is typed.
func searchBox(_ label: String, answersIn id: String? = nil, _ visit: Visit) -> HTML {
  """
  <form role="search"\(id.map { #" data-answers-in="\#($0)""# as HTML })>
    \(searchField(label, typed: visit.request.query["q"]))
  </form>
  """
}

/// The field of any search form. It shows its label while it is empty, unless it has a `prompt`.
func searchField(_ label: String, prompt: String? = nil, typed: String?, longest: Int = 200) -> HTML
{
  """
  <div class="search">
    \(icon(.search))
    <input type="search" name="q" value="\(typed)" placeholder="\(prompt ?? label)"
      aria-label="\(label)" maxlength="\(longest)" autocomplete="off" autocapitalize="none"
      enterkeyhint="search">
  </div>
  """
}

/// A way to any date, which it puts in one field of a page's query.
func datePicker(from date: LocalDate, setting name: String, at path: String) -> HTML {
  """
  <details class="date-picker">
    <summary>\(icon(.pickDate)) Pick a date</summary>
    <form action="\(path)">
      <input type="date" name="\(name)" value="\(date)" aria-label="Date" required
        min="\(LocalDate.years.lowerBound)-01-01" max="\(LocalDate.years.upperBound)-12-31">
      <button class="button">Go</button>
    </form>
  </details>
  """
}

func copyButton(_ text: String, label: String = "Copy link") -> HTML {
  #"<button type="button" class="button" data-script="copy" data-text="\#(text)">\#(label)</button>"#
}

/// Has the page read again whenever an event of these kinds arrives.
func live(_ kinds: Event.Kind...) -> HTML {
  #"<div hidden data-script="live" data-events="\#(kinds.map(\.rawValue).joined(separator: " "))"></div>"#
}
