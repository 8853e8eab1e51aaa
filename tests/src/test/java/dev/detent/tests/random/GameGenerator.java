package dev.detent.tests.random;

/** Gives a random chart timed states and perhaps a fixed clock, and has its walks restart it. */
final class GameGenerator {
  private GameGenerator() {}

  static RandomChart generate(long seed) {
    RandomChart chart =
        switch (Math.floorMod(seed, 3)) {
          case 0 -> DataGenerator.valid(seed);
          case 1 -> ChartGenerator.withErrors(seed);
          default -> ChartGenerator.generate(seed);
        };
    Dice dice = new Dice(chart.seed() * 31);
    chart.root().isGame = true;
    chart.root().fixedClock = dice.percent(50);
    chart.states().forEach(state -> state.timed = dice.percent(35));
    return chart;
  }
}
