// The generator behind RND, the same in both machines.

export class Rnd {
  /** The system variable SEED, 0 at power-on. */
  seed = 0;

  /** From 0 up to, and not including, 1. */
  next(): number {
    this.seed = ((75 * (this.seed + 1)) % 65_537) - 1;
    return this.seed / 65_536;
  }
}
