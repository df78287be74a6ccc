import HTTP
import Testing

@Suite struct RequestTargetTests {
  @Test func aQueryIsEscapedSoThatItReadsBackTheSame() {
    let request = Request(method: "GET", path: "/discover", query: ["q": "push+pull & legs"])
    #expect(request.target == "/discover?q=push%2Bpull%20%26%20legs")
  }
}
