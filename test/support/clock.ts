/** A clock that stands still until a test moves it. */
export class FakeClock {
  timers = new Set();

  /** With `runsImmediates`, what has no delay happens by itself, as it must where real sockets drive the test. */
  constructor({ time = Date.parse('2028-03-01T12:00:00Z'), runsImmediates = false } = {}) {
    this.time = time;
    this.runsImmediates = runsImmediates;
  }

  now = () => this.time;

  after = (ms, callback) => {
    if (ms === 0 && this.runsImmediates) return clearImmediate.bind(null, setImmediate(callback));
    const timer = { due: this.time + ms, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  /** Lets time pass, and runs all that falls due in it, in order. With no time, it runs what has no delay. */
  advance(ms = 0) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (next === undefined) break;
      this.timers.delete(next);
      this.time = next.due;
      next.callback();
    }
    this.time = end;
  }
}
