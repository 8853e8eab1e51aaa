package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Counters;

/**
 * An agent's data and behaviour, kept light so that the machine's own cost shows. Hooks that run
 * every frame change only the body. Its data reaches the counters at the next exit or strike.
 */
class Body {
  private final Counters counters;
  private float position;
  private float energy;
  private float breath;

  Body(Counters counters) {
    this.counters = counters;
  }

  final void begin(int clip) {
    counters.enter(clip);
  }

  final void end(int clip) {
    counters.exit(clip + Float.floatToRawIntBits(position));
  }

  final void strike() {
    counters.act(Float.floatToRawIntBits(position));
  }

  final void move(float metres) {
    position += metres;
  }

  final void recover(float amount) {
    energy += amount;
  }

  final void inhale(float amount) {
    breath += amount;
  }

  final boolean isHigh() {
    return position > 2;
  }

  final boolean isLow() {
    return position < 0;
  }

  final boolean isFresh() {
    return energy > 0;
  }

  final boolean isTired() {
    return energy < -5;
  }

  final boolean hasBreath() {
    return breath > 1;
  }

  final boolean needsBreath() {
    return breath < 0;
  }
}
