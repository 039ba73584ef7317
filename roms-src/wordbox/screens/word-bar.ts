// The bar above the grid: the word being made, or else what became of the last one.

import { type Box, inset } from '../../../emulator/index.ts';
import { BLACK, DARK, label, type ViewNode, WHITE } from '../../../emulator/psion5/index.ts';
import type { Verdict } from '../rules/match.ts';
import { scoreWord } from '../rules/scoring.ts';
import type { Turn } from '../state/turn.ts';
import { outline } from './page.ts';

const FAULTS: Readonly<Record<Exclude<Verdict, 'good'>, string>> = {
  'too-short': 'is too short',
  'not-formable': 'is not in the grid',
  duplicate: 'is a duplicate',
  misspelt: 'is not a word',
};

export function wordBar(bar: Box, turn: Turn): ViewNode[] {
  const { entry, outcome, running, match } = turn;
  const text = inset(bar, 5, 1);
  if (running && entry.letters !== '') {
    const ink = entry.path.length > 0 ? BLACK : DARK;
    return [outline(bar), label(text, entry.letters, { ink, align: 'centre', ticking: true })];
  }
  const warning = (words: string): ViewNode[] => [
    { box: bar, paint: (surface) => surface.fill(bar, BLACK) },
    label(text, words, { ink: WHITE, align: 'centre' }),
  ];
  if (running && turn.hasTapped) return warning('Drag through the letters');
  if (!running || !outcome) return [outline(bar)];
  const { word, verdict, status } = outcome;
  if (verdict === 'good') {
    return [outline(bar), label(text, `${word} scores ${scoreWord(word, match.terms.scoring)}`, { align: 'centre' })];
  }
  const shortened = word.length > 12 ? `${word.slice(0, 11)}…` : word;
  return warning(status ? `${shortened}? ${status}!` : `${shortened} ${FAULTS[verdict]}`);
}
