import { centreOf } from '../../../emulator/index.ts';
import { decodePuzzle } from '../../../roms-src/wordblock/file/code.ts';
import { SHIPPED_PUZZLES } from '../../../roms-src/wordblock/file/puzzles.ts';
import { ALPHABET, letterOf } from '../../../roms-src/wordblock/rules/attempt.ts';
import { cellOf, layOut } from '../../../roms-src/wordblock/rules/layout.ts';
import type { Player } from '../player.ts';

export const ANSWERS = new Map(SHIPPED_PUZZLES.map(({ name, code }) => [name, decodePuzzle(code)]));

/** The middle of a block, as a tape spells it. */
export function blockAt(text: string, at: number) {
  const { x, y } = centreOf(cellOf(layOut(text), at));
  return `${x} ${y}`;
}

/** A label's place. Input may still be queued, so a click on the label itself could wait in vain. */
function placeOf(deck, label) {
  const [found] = deck.find(label);
  return found && `${centreOf(found).x} ${centreOf(found).y}`;
}

function move(deck, random) {
  const { puzzle, cursor, bought } = deck.state();
  const text = ANSWERS.get(puzzle);
  const answer = letterOf(text?.charAt(cursor) ?? '');
  const any = random.pick([...ALPHABET].filter((letter) => !bought.includes(letter)));
  const letter = answer && !bought.includes(answer) && random.int(25) > 0 ? answer : any;
  const key = placeOf(deck, letter);
  const buys = random.int(30) === 0;
  if (!key || !text || random.int(4) === 0) return `press ${letter}\npress ${buys ? 'Space' : 'Enter'}`;
  if (deck.header.options.pointer === 'finger') return `click ${key}\npress ${buys ? 'Space' : 'Enter'}`;
  return buys ? `click ${key}` : `drag ${key} to ${blockAt(text, cursor)}`;
}

export const player: Player = {
  act(deck, random) {
    const { screen, status } = deck.state();
    const said = deck.describe().join(' ');
    if (said.includes('Cmd+D is Discard')) return 'press Cmd+D';
    if (said.startsWith('Open a file') && screen !== 'coder') {
      const name = random.pick(['WORDBLOCK P', `${1 + random.int(ANSWERS.size)}`]);
      return `${random.int(4) ? '' : 'press Left\n'}type "${name}\\n"`;
    }
    if ((deck.zoom() && !deck.zoom().onlyBeside) || said.includes('Escape closes')) return 'press Escape';
    if (screen === 'coder') return 'press Cmd+Q';
    if (screen === 'results') return random.pick(['press Cmd+P', 'press Cmd+N', 'press Cmd+O']);
    if (screen !== 'desktop') return status === 'playing' ? move(deck, random) : 'press Enter';
    const icon = placeOf(deck, 'WORDBLOCK');
    return icon && random.int(8)
      ? `double-click ${icon}\nwait 12`
      : 'press Menu\npress Left\npress Left\npress Enter\nwait 20';
  },
  isOver: (deck) => ['solved', 'failed'].includes(String(deck.state().status)),
};
