/// What was given for each setting. A flag wins over the environment, and that over the default.
struct SettingValues {
  private let flags: [Setting: String]
  private let environment: [String: String]

  init(flags: Flags, environment: [String: String]) throws(Failure) {
    var rest = flags
    self.flags = Setting.all.reduce(into: [:]) { $0[$1] = rest.take($1.flag) }
    self.environment = environment
    if let unknown = rest.unknown {
      throw Failure("there is no setting “\(unknown)”; keepfit --help lists them")
    }
  }

  /// Its text, or nothing if it is not set and has no default.
  func text(of setting: Setting) -> String? {
    [flags[setting], environment[setting.variable], setting.fallback].compactMap(\.self)
      .first { !$0.isEmpty }
  }

  func read<Value>(_ setting: Setting, expecting: String, _ parse: (String) -> Value?)
    throws(Failure) -> Value
  {
    let text = text(of: setting) ?? ""
    guard let value = parse(text) else {
      let name = flags[setting] == nil ? setting.variable : setting.flag
      // Any URL may have a password before its host, or a key in its query.
      let isSecret = setting.isSecret || text.contains(/:\/\/.*[@?]/)
      let quoted = isSecret ? "" : ", not \(text.debugDescription)"
      throw Failure("\(name) must be \(expecting)\(quoted)")
    }
    return value
  }

  func readIfSet<Value>(_ setting: Setting, expecting: String, _ parse: (String) -> Value?)
    throws(Failure) -> Value?
  {
    text(of: setting) == nil ? nil : try read(setting, expecting: expecting, parse)
  }

  func number(_ setting: Setting, in range: ClosedRange<Int>) throws(Failure) -> Int {
    try read(setting, expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
      text in Int(text).flatMap { range.contains($0) ? $0 : nil }
    }
  }

  func webAddress(_ setting: Setting) throws(Failure) -> WebAddress? {
    try readIfSet(setting, expecting: "an http:// or https:// URL", WebAddress.init(_:))
  }

  /// One that its giver copies from a service's own page.
  func word(_ setting: Setting) throws(Failure) -> String {
    try read(setting, expecting: "as it was given out, with no spaces") {
      $0.contains(where: \.isWhitespace) ? nil : $0
    }
  }

  /// Whether a service is set up. The settings must name all of it or none.
  func hasAll(_ settings: [Setting], of service: String) throws(Failure) -> Bool {
    guard let given = settings.first(where: { text(of: $0) != nil }) else { return false }
    let missing = settings.filter { text(of: $0) == nil }.map(\.variable)
    guard missing.isEmpty else {
      throw Failure(
        "\(given.variable) is set, so \(service) also needs \(missing.joined(separator: ", "))")
    }
    return true
  }

  func isOn(_ setting: Setting) throws(Failure) -> Bool {
    try read(setting, expecting: "on or off") { ["on": true, "off": false][$0] }
  }
}
