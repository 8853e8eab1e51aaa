package dev.detent.benchmarks.agents;

/** An agent that is not a Detent machine. The caller converts the frame's time once for all. */
interface Actor {
  void update(float seconds, long nanos);

  /** Converts a frame's time as Detent does, so that timers fire on the same frames. */
  static long nanos(float seconds) {
    long micros = Math.round(seconds * 1e6);
    return (float) (micros / 1e6) == seconds
        ? micros * 1000
        : (long) Math.ceil((seconds + Math.ulp(seconds) / 2.0) * 1e9);
  }
}
