import Foundation
import KeepFitCore
import Testing

@Suite struct ExportFaultTests {
  private func refusal(_ data: Data) -> Problem? {
    #expect(throws: Problem.self) { try ForeignLog(data) }
  }

  @Test(arguments: [
    "", " \n\n", "PK\u{3}\u{4}xl/workbook.xml", "### SETTING ####\nmass\n lbs", "{\"sets\": []}",
    "Date,Lift,Weight\n2025-01-20,Squat,100", Exports.row() + "\n" + Exports.row(),
  ])
  func aFileThatIsNoExportIsToldWhatIsRead(text: String) {
    let problem = refusal(Data(text.utf8))
    #expect(problem?.status == 422 && problem?.detail.contains("Strong, Hevy, FitNotes") == true)
  }

  @Test func aRenamedColumnIsNamedRatherThanReadAsEmpty() {
    let text = Exports.strongHeader.replacing("Weight", with: "Load") + "\n" + Exports.row()
    #expect(refusal(Data(text.utf8))?.detail.contains("no column for the weight") == true)
  }

  @Test(arguments: [
    Exports.row(date: "2025-02-30 10:00:00"), Exports.row(date: "1900-01-02 10:00"),
    Exports.row(date: "2199-12-30 10:00"), Exports.row(date: ""), Exports.row(exercise: ""),
    Exports.row(date: "2025-06-22 午後 6:05"), Exports.row(weight: "NaN"), Exports.row(weight: "-5"),
    Exports.row(weight: "100001"), Exports.row(weight: "62,5"), Exports.row(weight: "5 km"),
    Exports.row(reps: "5.5"), Exports.row(reps: "1000001"), Exports.row(reps: "1e99"),
    Exports.row(exercise: String(repeating: "x", count: 201)),
    Exports.row(note: String(repeating: "x", count: 10_001)),
    Exports.row(order: "Descanso", weight: "0", reps: "0"), "the rest of a note",
  ])
  func anUnreadableRowIsLeftOutWithItsLine(row: String) throws {
    let log = try ForeignLog(Exports.strong([Exports.row(note: "\"Two\r\nlines\""), "", row]))
    #expect(log.totals.sets == 1)
    #expect(log.remarks.map { "\($0.kind) \($0.line)" } == ["unreadable 5"])
  }

  @Test func aFileCutShortLosesOnlyItsLastRow() throws {
    let log = try ForeignLog(Exports.strong([Exports.row(), Exports.row(reps: "12")]).dropLast(9))
    #expect(log.totals.reps == 5 && log.remarks.map(\.line) == [3])
  }

  @Test func aQuoteThatIsNeverClosedSwallowsNoRows() throws {
    let rows = [Exports.row(note: "\"Deep"), Exports.row(title: "\"Legs\"", order: "2")]
    #expect(
      try ForeignLog(Exports.strong(rows)).outline.last == "Squat | 100 kg x5, 100 kg x5 | \"Deep")
  }

  @Test func slipsAreKeptAndFlagged() throws {
    let log = try ForeignLog(
      Exports.strong([
        Exports.row(duration: "200h 1m"), Exports.row(order: "2", reps: "877777"),
        Exports.row(order: "3", weight: "2451"),
      ]), unit: .lb)
    #expect(log.remarks.map { "\($0.kind) \($0.line)" } == ["absurd 2", "absurd 3", "absurd 4"])
    #expect(log.sessions[0].seconds == 720_060)
    #expect(log.outline[1] == "Squat | 100 lb x5, 100 lb x877777, 2451 lb x5")
  }

  @Test func aRemarkGivesItsWorkoutsDateWhereThatCanBeRead() throws {
    let log = try ForeignLog(
      Exports.strong([
        Exports.row(weight: "2451"), Exports.row(date: "2025-06-24 07:00:00", exercise: ""),
        Exports.row(date: ""),
      ]))
    let expected = [
      "Squat: 2451 kg looks like a slip. The workout's date is 2025-06-22.",
      "The exercise has no name. The workout's date is 2025-06-24.", "The date is missing.",
    ]
    #expect(log.remarks.map(\.message) == expected)
  }

  @Test(arguments: ["9000h", "1:05", "soon"]) func aBadLengthLosesNoSets(duration: String) throws {
    let log = try ForeignLog(Exports.strong([Exports.row(duration: duration)]))
    #expect(log.totals.sets == 1 && log.sessions[0].seconds == nil && log.remarkCount == 1)
  }

  @Test func onlyTheFirstThousandRemarksAreKept() throws {
    let log = try ForeignLog(Exports.strong([Exports.row()] + Array(repeating: "x", count: 1_200)))
    #expect((log.remarks.count, log.remarkCount) == (1_000, 1_200))
  }

  @Test func aSecondTableWithOtherHeadingsIsRefused() {
    let other = Exports.strongHeader.replacing("Weight", with: "Weight (lbs)")
    #expect(
      refusal(Exports.strong([Exports.row(), other, Exports.row()]))?.detail.hasPrefix("Line 3")
        == true)
  }

  @Test func filesBeyondALimitAreRefused() {
    let wide = Exports.strongHeader + String(repeating: ",x", count: 500)
    #expect(refusal(Data(wide.utf8))?.detail.contains("500 columns") == true)
    let names = (0...5_000).map { Exports.row(exercise: "Lift \($0)") }
    #expect(refusal(Exports.strong(names))?.detail.contains("5000 exercises") == true)
    #expect(refusal(Data(count: 50 * 1_024 * 1_024 + 1))?.detail.contains("50 MB") == true)
  }

  @Test func anOversizedWorkoutIsSplitIntoPartsThatCanBeSaved() throws {
    let note = String(repeating: "x", count: 9_000)
    let rows =
      (1...1_500).map { Exports.row(order: "\($0)") }
      + (1...300).map { Exports.row(exercise: "Lift \($0)", note: $0 > 250 ? note : "") }
    let log = try ForeignLog(Exports.strong(rows))
    #expect(log.totals.workouts == 1 && log.sets.count == 1_800)
    #expect(log.sessions.compactMap(\.seconds) == [3_600])
    expectSavable(log)
  }

  @Test(arguments: try Exports.names()) func randomDamageNeverTraps(name: String) throws {
    var random = SeededGenerator(seed: 7)
    let original = Array(try Exports.data(name))
    let scraps = [
      "\"", ",", ";", "\n", "\r", "-", ":", "/", ".", "9999999999", "e99", "\0", "×", " ",
    ]
    for _ in 0..<150 {
      var bytes = original
      for _ in 0..<Int.random(in: 1...4, using: &random) {
        let start = Int.random(in: 0...bytes.count, using: &random)
        let end = min(bytes.count, start + Int.random(in: 0...4, using: &random))
        let scrap = Array(try #require(scraps.randomElement(using: &random)).utf8)
        bytes.replaceSubrange(
          start..<end,
          with: Bool.random(using: &random) ? scrap : [UInt8.random(in: 0...255, using: &random)])
      }
      if let log = try? ForeignLog(Data(bytes), order: .dayFirst) { expectSavable(log) }
    }
  }

  private func expectSavable(_ log: ForeignLog) {
    #expect(Set(log.sessions.map(\.identity)).count == log.sessions.count)
    #expect(log.sets.count == log.totals.sets)
    for session in log.sessions {
      #expect(session.blocks.count <= 200 && session.blocks.allSatisfy { $0.sets.count <= 200 })
      #expect(session.blocks.flatMap(\.sets).count <= 1_000)
      #expect(session.blocks.compactMap(\.note?.rawValue).joined().utf8.count <= 200_000)
      #expect(Limits.Pause.range.contains(session.seconds ?? 0))
    }
  }
}
