// Plays a game with a hand on a mouse that never lets go: it reports 120 times a second, moves in curves, overshoots,
// trembles, and wanders while its owner thinks. The benchmarks also run this on the release, so it imports nothing.

const REPORTS_A_FRAME = 2;

class Mouse {
  #at;
  readonly #deck;
  readonly #random;

  constructor(deck, random) {
    this.#deck = deck;
    this.#random = random;
    this.#at = this.anywhere();
  }

  anywhere() {
    return { x: this.#random.int(this.#deck.machine.width), y: this.#random.int(this.#deck.machine.height) };
  }

  /** It speeds up and slows down as an arm does, along an arc. */
  sweep(to, frames: number) {
    const [from, bend, reports] = [this.#at, this.#between(-0.25, 0.25), frames * REPORTS_A_FRAME];
    const [across, down] = [to.x - from.x, to.y - from.y];
    for (let report = 1; report <= reports; report++) {
      const time = report / reports;
      const part = time ** 3 * (10 - 15 * time + 6 * time ** 2);
      const aside = 4 * bend * part * (1 - part);
      const tremble = () => (report < reports ? this.#between(-0.8, 0.8) : 0);
      const [x, y] = [from.x + across * part - down * aside, from.y + down * part + across * aside];
      this.#deck.send({ type: 'move', x: Math.round(x + tremble()), y: Math.round(y + tremble()) });
      if (report % REPORTS_A_FRAME === 0) this.#deck.advance(1);
    }
    this.#at = to;
  }

  /** A quick sweep that misses a little, a correction, and a moment's rest. */
  reach(to) {
    const distance = Math.hypot(to.x - this.#at.x, to.y - this.#at.y);
    const miss = () => this.#between(-0.08, 0.08) * distance;
    this.sweep({ x: to.x + miss(), y: to.y + miss() }, Math.ceil(8 + 3 * Math.log2(1 + distance)));
    this.sweep(to, 8 + this.#random.int(6));
    this.#deck.advance(3 + this.#random.int(6));
  }

  /** Acts out one line of a tape. Keys and waits are left as they are. */
  act(line: string) {
    const [, right, verb, rest] = /^(right-)?(click|double-click|drag|move) (.*)/.exec(line.trim()) ?? [];
    const places = verb ? rest.split(/ to (?=[\d"])/).map((target) => this.#placeOf(target)) : [undefined];
    if (places.includes(undefined)) return this.#deck.perform(line);
    this.reach(places[0]);
    for (let presses = { move: 0, 'double-click': 2 }[verb] ?? 1; presses > 0; presses--) {
      const button = right ? 'right' : 'left';
      this.#deck.send({ type: 'button-down', button });
      this.#deck.advance(3 + this.#random.int(4));
      for (const place of places.slice(1)) this.reach(place);
      this.#deck.send({ type: 'button-up', button });
      this.#deck.advance(3);
    }
  }

  #placeOf(target: string) {
    const [, label, match = 1] = /^(".*")(?: (\d+))?$/.exec(target) ?? [];
    const [x, y] = target.split(' ').map(Number);
    const box = label ? this.#deck.find(JSON.parse(label))[match - 1] : { x, y, width: 0, height: 0 };
    return box && { x: box.x + (box.width >> 1), y: box.y + (box.height >> 1) };
  }

  #between(least: number, most: number) {
    return least + ((most - least) * this.#random.int(1001)) / 1000;
  }
}

/** `player` chooses the actions, as in tests/endurance/player.ts. */
export function playByMouse(deck, player, random, seconds: number) {
  const mouse = new Mouse(deck, random);
  while (deck.frame < seconds * deck.frameRate) {
    for (let wanders = 1 + random.int(2); wanders > 0; wanders--) mouse.sweep(mouse.anywhere(), 40 + random.int(50));
    for (const line of player.act(deck, random).split('\n')) mouse.act(line);
  }
}
