// Load: the player's chains, each with its players, whose move it is, its date, its scores and its last remix.

import { type ChallengeCard, dayInWords, type Key, type Program } from '../../../emulator/index.ts';
import {
  area,
  buttonRow,
  type Canvas,
  CYAN,
  GREEN,
  RED,
  type ScreenButton,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { chainFiles, entryName } from '../saves.ts';
import { type GameState, onScreen } from '../state/game-state.ts';
import { BETWEEN_PARTS } from '../state/library/card.ts';
import type { Library } from '../state/library/library.ts';
import { reportProblems } from './opening.ts';
import { pickFrom } from './pick.ts';
import { droppedFile } from './table.ts';
import { clip } from './wording.ts';

type Chosen = { readonly file: string };

/** A file that is not a legal chain has no card. */
interface Item extends Chosen {
  readonly name: string;
  readonly card?: ChallengeCard;
}

const ITEMS_A_PAGE = 3;
const ITEM_ROWS = 6;
const NO_CHAINS = 'There are no chains on the disk. Drop a chain file here to open it.';
const STATUS_INKS: Partial<Record<ChallengeCard['status'], number>> = { 'my-turn': GREEN, waiting: YELLOW };

const rowOf = (at: number): number => 2 + ITEM_ROWS * at;

/** The chains in which it is the player's move come first. */
function itemsIn(library: Library): Item[] {
  const { cards, unreadable } = library.list();
  const rank = ({ status }: ChallengeCard): number => ['my-turn', 'waiting', 'done'].indexOf(status);
  return [
    ...cards
      .toSorted((a, b) => rank(a) - rank(b))
      .map((card) => ({ file: entryName(card.id), name: card.title.replace(/^Chain of /, ''), card })),
    ...unreadable.map((file) => ({ file, name: file })),
  ];
}

function drawCaption(canvas: Canvas, row: number, card: ChallengeCard | undefined): void {
  if (!card) {
    canvas.paragraph(area(row, 1, 30, 2), 'Not a legal chain. Choose it to see why.', { ink: WHITE });
    return;
  }
  const [move = '', scores = '', last = ''] = card.detail.split(BETWEEN_PARTS);
  const date = dayInWords(card.changedAt);
  const words = card.status === 'done' ? move.replace(/ with -?\d+$/, '') : move;
  canvas.print(row, 1, clip(words, 29 - date.length), { ink: STATUS_INKS[card.status] ?? CYAN, bright: true });
  canvas.print(row, 31 - date.length, date, { ink: CYAN });
  canvas.print(row + 1, 1, [...scores].length > 30 ? clip(scores, 32).replace(/,[^,]*$/, '') : scores, {
    ink: WHITE,
    bright: true,
  });
  canvas.print(row + 2, 1, clip(last.replace(/^Remix (\d+)[^:]*:/, '#$1'), 30), { ink: WHITE });
}

function* chooseChain(state: GameState, library: Library): Program<Chosen | undefined> {
  const { zx } = state;
  let items = itemsIn(library);
  let page = 0;
  let isDeleting = false;
  const pages = (): number => Math.ceil(items.length / ITEMS_A_PAGE);
  const shown = (): Item[] => items.slice(page * ITEMS_A_PAGE, (page + 1) * ITEMS_A_PAGE);

  function buttons(): ScreenButton[] {
    const style = isDeleting ? { paper: RED } : undefined;
    return [
      ...shown().map(({ name }, at) => ({
        label: `${at + 1} ${[...name].length > 28 ? `${clip(name, 25)}...` : name}`,
        key: `${at + 1}`,
        style,
        ...area(rowOf(at), 0, 32, 3),
      })),
      ...buttonRow(21, [
        ...(pages() > 1 ? [{ label: 'More', key: 'M' }] : []),
        { label: isDeleting ? 'Keep all' : 'Delete', key: isDeleting ? 'K' : 'D' },
        { label: 'Back', key: 'Escape' },
      ]),
    ];
  }

  function* remove({ file, name, card }: Item): Program<'back' | undefined> {
    const text = `Delete ${card ? `the chain of ${name}, with its backups` : clip(name, 56)}? Anyone who has a copy keeps theirs.`;
    const choices = [
      { label: 'Keep it', key: 'Escape' },
      { label: 'Yes, delete', key: 'Y' },
    ];
    const answer = yield* onScreen(state, 'dialog', zx.ask({ title: 'Delete', text, choices }));
    isDeleting = false;
    if (answer !== 'Y') return undefined;
    library.remove(file);
    items = items.filter((item) => item.file !== file);
    page = Math.min(page, pages() - 1);
    return items.length === 0 ? 'back' : undefined;
  }

  function react(key: Key): Chosen | 'back' | Program<'back' | undefined> | undefined {
    const item = shown()[Number(key) - 1];
    if (item) return isDeleting ? remove(item) : { file: item.file };
    if (key === 'M' || key === 'PageDown') page = (page + 1) % pages();
    if (key === 'PageUp') page = (page + pages() - 1) % pages();
    if (key === 'D' || key === 'K') isDeleting = key === 'D';
    return key === 'Escape' ? 'back' : undefined;
  }

  yield* reportProblems(state);
  if (items.length === 0) {
    yield* zx.tell('Load', NO_CHAINS);
    return undefined;
  }
  const scene = zx.show<Chosen | 'back'>({
    focus: '1',
    buttons,
    draw(canvas) {
      canvas.heading(`${isDeleting ? 'Delete which?' : 'Your chains'}${pages() > 1 ? ` ${page + 1}/${pages()}` : ''}`);
      for (const [at, { card }] of shown().entries()) drawCaption(canvas, rowOf(at) + 3, card);
    },
    key: react,
    other: droppedFile,
  });
  const chosen = yield* onScreen(state, 'load', scene);
  return chosen === 'back' ? undefined : chosen;
}

/** Without a library there are only the files' names to go by. */
function* chooseFile({ zx }: GameState): Program<Chosen | undefined> {
  const files = chainFiles(zx.disk);
  if (files.length === 0) yield* zx.tell('Load', NO_CHAINS);
  const file = files.length === 0 ? undefined : files[(yield* pickFrom(zx, 'Load', files)) ?? -1];
  return file === undefined ? undefined : { file };
}

export function load(state: GameState): Program<Chosen | undefined> {
  return onScreen(state, 'dialog', state.library ? chooseChain(state, state.library) : chooseFile(state));
}
