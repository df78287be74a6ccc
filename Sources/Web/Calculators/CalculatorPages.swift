extension Pages {
  mutating func addCalculators() {
    showAnyone("/calculators") { oneRepMaxScreen(Calculator($0)) }
    showAnyone("/calculators/points") { pointsScreen(Calculator($0)) }
    showAnyone("/calculators/plates") { platesScreen(Calculator($0)) }
  }
}
