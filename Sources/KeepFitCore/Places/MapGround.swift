/// What a page draws places on. Its `hosts` are all that the page may contact to do so.
package enum MapGround: Hashable, Sendable {
  case plain
  /// The address has `{z}`, `{x}` and `{y}` in it.
  case tiles(address: String, hosts: [String])
  case google(script: String, hosts: [String])
}
