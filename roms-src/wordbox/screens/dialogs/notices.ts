// The dialogs that only tell: About, QuickHelp, and the report of a file that could not be read.

import type { Program } from '../../../../emulator/index.ts';
import { FONTS, OK, type Psion, pictureLine, textLine } from '../../../../emulator/psion5/index.ts';
import { WORDBOX } from '../../art/main-icons.ts';
import type { GameState } from '../../state/game-state.ts';
import { helpTopics } from '../help.ts';

const QUICK_HELP = {
  Aim: 'Find words of 4 or more letters. Each cube must touch the one before, and is used once.',
  Pen: 'Drag through a word and lift the pen. With TAP in Prefs, tap each cube, then Enter Word.',
  Keys: 'Type a word and press Enter. Del rubs out a letter, and Esc clears the word.',
  Game: 'Ctrl+N starts, Ctrl+P pauses, Ctrl+U unpauses and Ctrl+R rotates. Menu has the rest.',
};

const MORE_HELP = { label: 'More Help', key: 'Shift+Ctrl+H' };

export function* showQuickHelp({ psion, flags }: GameState): Program {
  const lines = Object.entries(QUICK_HELP).map(([label, text]) =>
    textLine(psion.spell(text), { label, font: FONTS.small, width: 270 }),
  );
  const button = yield* psion.dialog({ title: 'WordBox QuickHelp', lines, buttons: [MORE_HELP, OK] });
  if (button === MORE_HELP.label) yield* psion.help(helpTopics(flags));
}

export function* showAbout(psion: Psion): Program {
  const credit =
    'The original is by Twin Feats Software, 1998.\nThis is an unofficial recreation, made from its help file.';
  yield* psion.dialog({
    title: 'About WordBox',
    lines: [pictureLine(WORDBOX), textLine('WordBox version 1.4'), textLine(credit, { font: FONTS.small })],
    buttons: [OK],
  });
}

export function* reportProblems(state: GameState): Program {
  for (const { cause, name, keptAs } of state.takeProblems()) {
    const what = cause === 'newer' ? 'is from a newer WordBox' : 'is damaged';
    yield* state.psion.alert(
      'File set aside',
      `${name} ${what}.\nIt has been kept as ${keptAs},\nand WordBox carries on without it.`,
    );
  }
}
