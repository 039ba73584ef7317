// The High Scores display: one table of 20 as two lists of 10, under three groups of latching buttons.

import { box, dayInWords, type Key, plural, typedCharacter } from '../../../emulator/index.ts';
import { FONTS, label, ScrollModel, type ViewNode } from '../../../emulator/psion5/index.ts';
import { TABLE_LENGTH, type Table, tableKey, UNIQUE_PLAYER_COUNTS } from '../rules/high-scores.ts';
import { TIME_LIMITS } from '../rules/match.ts';
import { SCORING_METHODS } from '../rules/scoring.ts';
import { termsInWords } from '../rules/wording.ts';
import type { GameState } from '../state/game-state.ts';
import { outline, type Page } from './page.ts';

interface Latch {
  readonly label: string;
  readonly text?: string;
  readonly width: number;
  readonly change: Partial<Table>;
  readonly latched: boolean;
}

const HALF = TABLE_LENGTH / 2;
const LISTS = [box(4, 41, 280, 196), box(286, 41, 280, 196)] as const;
const COLUMNS = [
  { width: 18, font: FONTS.small, align: 'right' },
  { width: 36, align: 'right' },
  { width: 2 },
  {},
  { width: 72, font: FONTS.small, align: 'right' },
] as const;

function after<Value>(values: readonly Value[], value: Value, step = 1): Value {
  return values.at((values.indexOf(value) + step) % values.length) ?? value;
}

function changeFor(key: Key, table: Table): Partial<Table> | undefined {
  const typed = typedCharacter(key)?.toUpperCase();
  const scoring = SCORING_METHODS.find((method) => typed && method.startsWith(typed));
  const minutes = TIME_LIMITS.find((limit) => String(limit) === typed);
  if (scoring) return { scoring };
  if (minutes) return { minutes };
  if (typed === 'U') return { unique: !table.unique };
  if (key === 'Tab') return { scoring: after(SCORING_METHODS, table.scoring) };
  if (key === 'Left' || key === 'Right')
    return { minutes: after<number>(TIME_LIMITS, table.minutes, key === 'Left' ? -1 : 1) };
  if ((key !== 'Up' && key !== 'Down') || !table.unique) return undefined;
  return { players: after<number>(UNIQUE_PLAYER_COUNTS, table.players, key === 'Down' ? -1 : 1) };
}

export function highScoresPage({ psion, saves }: GameState): Page {
  const current = (): Table => saves.setup.value.table;
  const turnTo = (change: Partial<Table> | undefined): void => {
    if (change) saves.setup.set({ ...saves.setup.value, table: { ...current(), ...change } });
  };

  function group(left: number, caption: string, latches: readonly Latch[]): ViewNode[] {
    let x = left;
    const buttons = latches.map(({ width, change, ...face }) => {
      const area = box(x, 15, width + 1, 23);
      x += width;
      return psion.button<never>({ ...face, box: area, run: () => turnTo(change) });
    });
    return [label(box(left, 2, x - left, 11), caption, { font: FONTS.small, align: 'centre' }), ...buttons];
  }

  function groups(table: Table): ViewNode[] {
    const numbered = (field: 'minutes' | 'players', values: readonly number[], noun: string): Latch[] =>
      values.map((value) => ({
        label: String(value),
        text: plural(value, noun),
        width: 27,
        change: { [field]: value },
        latched: table[field] === value,
      }));
    const named = (text: string, change: Partial<Table>, latched: boolean): Latch => ({
      label: text,
      width: FONTS.smallBold.width(text) + 16,
      change,
      latched,
    });
    return [
      ...group(4, 'Minutes', numbered('minutes', TIME_LIMITS, 'minute')),
      ...group(151, 'Scoring', [
        ...SCORING_METHODS.map((scoring) => named(scoring, { scoring }, table.scoring === scoring)),
        named('Unique', { unique: !table.unique }, table.unique),
      ]),
      ...(table.unique ? group(430, 'Players', numbered('players', UNIQUE_PLAYER_COUNTS, 'player')) : []),
    ];
  }

  function lists(table: Table): ViewNode[] {
    const entries = saves.highScores.value[tableKey(table)] ?? [];
    return LISTS.flatMap((area, half) => {
      const row = (index: number): string[] => {
        const rank = half * HALF + index;
        const entry = entries[rank];
        return entry ? [`${rank + 1}.`, String(entry.score), '', entry.name, dayInWords(entry.date)] : [];
      };
      const model = new ScrollModel(HALF, HALF);
      return [...psion.listBox({ box: area, model, columns: COLUMNS, row, rowHeight: 19, ruled: true }), outline(area)];
    });
  }

  return {
    name: 'high-scores',
    view: () => [...groups(current()), ...lists(current())],
    key: (key) => turnTo(changeFor(key, current())),
    actions: () => [
      { label: 'Minutes', key: 'Right' },
      { label: 'Scoring', key: 'Tab' },
      { label: 'Unique', key: 'u' },
      ...(current().unique ? [{ label: 'Players', key: 'Up' }] : []),
    ],
    zoom: () =>
      (saves.highScores.value[tableKey(current())]?.length ?? 0) > HALF
        ? undefined
        : box(0, 0, current().unique ? 570 : 424, 240),
    describe() {
      const table = current();
      const count = saves.highScores.value[tableKey(table)]?.length ?? 0;
      return [
        `${termsInWords(table)}${table.unique ? `, ${table.players} players` : ''}: ${plural(count, 'high score')}.`,
        '1 to 5 choose the minutes; L, F and E the scoring; U is Unique; Up and Down choose the number of players.',
      ];
    },
  };
}
