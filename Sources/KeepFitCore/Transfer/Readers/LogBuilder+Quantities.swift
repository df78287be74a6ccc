extension LogBuilder {
  /// A row's weight, or nothing for none or zero.
  ///
  /// Where both units are filled in they are one weight, unless each was rounded to its own plates.
  mutating func weight(
    _ row: RowCursor, columns: [Column], unit: Cell = .empty, areRoundedApart: Bool = false
  ) throws(InvalidValue) -> Weight? {
    guard let column = columns.first else { return nil }
    let first = try weight(row[column], unit: unit, heading: column.unit)
    guard columns.count > 1,
      let second = try weight(row[columns[1]], unit: unit, heading: columns[1].unit)
    else { return first }
    guard let first else { return second }
    if areRoundedApart { return first.unit == units.assume(because: .bothGiven) ? first : second }
    // The rounder number is the one that was typed.
    let pair = first.unit == .kg ? [first, second] : [second, first]
    return pair.first { $0.value.rawValue.truncatingRemainder(dividingBy: 0.25) == 0 } ?? pair[0]
  }

  /// A row's distance, or nothing for none or zero.
  mutating func distance(_ row: RowCursor, column: Column?, unit: Cell) throws(InvalidValue)
    -> Distance?
  {
    let cell = row[column]
    guard let (value, own) = try notation.measure(cell, as: "a distance"), value != 0 else {
      return nil
    }
    let named = try units.named(by: unit, unless: own) ?? column?.unit
    let written = named ?? (units.assume(because: .noneGiven) == .kg ? .km : .mile)
    guard let (kept, factor) = written.distanceUnit else {
      throw InvalidValue("The distance \(cell.quoted) has a unit that is not one of length.")
    }
    let size: Bounded<Limits.Distance> = try cell.bounded(value * factor, as: "a distance")
    return Distance(size.rawValue, kept)
  }

  mutating func bodyWeight(_ row: RowCursor, columns: [Column], unit: Cell = .empty)
    throws(InvalidValue) -> Weight?
  {
    guard let weight = try weight(row, columns: columns, unit: unit) else { return nil }
    guard weight.isBodyWeight else {
      throw InvalidValue("\(weight) is not a body weight from 10 to 700 kg.")
    }
    return weight
  }

  /// Takes the body weight that a workout's row carries. A bad one is no reason to lose the sets.
  mutating func weighInBesideWorkout(_ row: RowCursor, columns: [Column], at moment: Moment) {
    do {
      if let weight = try bodyWeight(row, columns: columns) { body.add(weight, at: moment) }
    } catch {
      remark(.unreadable, "\(error) The row's sets are kept.")
    }
  }

  func measurement(
    _ cell: Cell, of kind: BodyMeasurement.Kind, unit: WrittenUnit?, on date: LocalDate
  )
    throws(InvalidValue) -> BodyMeasurement?
  {
    guard let (value, own) = try notation.measure(cell, as: "a measurement"), value != 0 else {
      return nil
    }
    let kept: BodyMeasurement.Unit
    switch (kind == .bodyFat, own ?? unit) {
    case (true, .percent), (true, nil):
      guard value < 100 else { throw cell.isNot("a percentage of body fat") }
      kept = .percent
    case (false, .cm): kept = .cm
    case (false, .inch): kept = .inch
    default: throw cell.isNot(kind == .bodyFat ? "in percent" : "in centimetres or inches")
    }
    return BodyMeasurement(
      date: date, kind: kind, value: try cell.bounded(value, as: "a measurement"), unit: kept)
  }

  private mutating func weight(_ cell: Cell, unit: Cell, heading: WrittenUnit?) throws(InvalidValue)
    -> Weight?
  {
    guard let (value, own) = try notation.measure(cell, as: "a weight"), value != 0 else {
      return nil
    }
    let load: Bounded<Limits.Load> = try cell.bounded(value, as: "a weight")
    guard let named = try units.named(by: unit, unless: own) ?? heading else {
      return Weight(load.rawValue, units.assume(because: .noneGiven))
    }
    guard let kept = named.weightUnit else {
      throw InvalidValue("The weight \(cell.quoted) is not in kilograms or pounds.")
    }
    return Weight(load.rawValue, kept)
  }
}
