import KeepFitCore
import Services

extension Demo {
  private static let menu: KeyValuePairs<Meal.Kind, [Meal.Draft]> = [
    .breakfast: [
      .init("Porridge with banana and whey", calories: 540, protein: 36),
      .init("Three eggs on toast", calories: 480, protein: 27),
      .init("Greek yoghurt, berries and granola", calories: 430, protein: 28),
    ],
    .lunch: [
      .init("Chicken, rice and broccoli", calories: 720, protein: 52),
      .init("Tuna wrap and an apple", calories: 610, protein: 38),
      .init("Lentil soup with bread and cheese", calories: 680, protein: 33),
    ],
    .dinner: [
      .init("Salmon, potatoes and greens", calories: 830, protein: 46),
      .init("Beef chilli with rice", calories: 920, protein: 54),
      .init("Tofu stir-fry with noodles", calories: 790, protein: 35),
      .init("Pizza with friends"),
    ],
    .snacks: [
      .init("Protein shake", calories: 240, protein: 32),
      .init("Almonds and a pear", calories: 290, protein: 7.5),
    ],
  ]

  private static let remarks: [Note] = [
    "Slept eight hours and felt it.", "Left knee a little stiff. A longer warm-up helped.",
    "Busy day, and not enough water.", "Walked to work and back.",
  ]

  /// Six weeks of meals and some notes. Today has only breakfast, so the rest can be repeated.
  func fillJournal(as viewer: Viewer) async throws {
    var random = SeededGenerator(seed: 11)
    for date in (-42...0).map(today.adding(days:)) {
      for (kind, dishes) in Self.menu where date < today || kind == .breakfast {
        guard let dish = dishes.randomElement(using: &random) else { continue }
        _ = try await services.journal.save(Meal(kind, dish), on: date, as: viewer)
      }
      if date.dayNumber.isMultiple(of: 2), let notes = Self.remarks.randomElement(using: &random) {
        try await services.journal.save(notes: notes, on: date, as: viewer)
      }
    }
  }
}
