import { ALPHABET, begin, buy, guess, letterOf, statusOf } from '../../../roms-src/wordblock/rules/attempt.ts';
import { writeStep } from '../../../roms-src/wordblock/rules/moves.ts';

/** An attempt that is played move by move, and its moves as the game writes them. */
export class Play {
  moves = '';
  #lastBlock = 0;

  constructor(text) {
    this.attempt = begin(text);
  }

  get isOver() {
    return statusOf(this.attempt) !== 'playing';
  }

  get lettersLeft() {
    return [...ALPHABET].filter((each) => !this.attempt.bought.includes(each));
  }

  answerAt(block) {
    return letterOf(this.attempt.text[block]);
  }

  buy(letter) {
    this.moves += letter;
    this.attempt = buy(this.attempt, letter);
  }

  guess(block, letter = this.answerAt(block)) {
    const kind = letter === this.answerAt(block) ? 'right' : 'wrong';
    this.moves += writeStep(this.attempt, this.#lastBlock, { kind, letter, block });
    this.attempt = guess(this.attempt, letter, block);
    this.#lastBlock = block;
  }
}

/** Plays to the end. It jumps to any block at one move in `jumps`, and misses at one in `slips`. It buys more rarely. */
export function playAtRandom(text, random, slips, jumps = 4) {
  const play = new Play(text);
  while (!play.isOver) {
    const block = (random.int(jumps) > 0 && play.attempt.sequence?.next) || random.pick(play.attempt.shut);
    const letter = random.int(slips) ? play.answerAt(block) : random.pick(play.lettersLeft);
    if (random.int(5 * slips) === 0) play.buy(letter);
    else play.guess(block, letter);
  }
  return play;
}
