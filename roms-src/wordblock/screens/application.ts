// WORDBLOCK as a Mac application: what it shows, and what it does with input.

import { FOREVER, type Program } from '../../../emulator/index.ts';
import { deferred, type Mac, type MacNode } from '../../../emulator/mac/index.ts';
import { FIELD, lensOn } from '../rules/layout.ts';
import { caption, legible } from './challenge-wording.ts';
import { buttonsOf, menusOf } from './commands.ts';
import { ACTIONS, dragLetter, pointAtBlock, pressKey, touchLetter } from './controls.ts';
import { BLACK_BACKGROUND } from './view/blocks.ts';
import { endingNodes } from './view/ending.ts';
import { floatingNode, textNodes } from './view/field.ts';
import { letterNodes, statusNodes } from './view/foot.ts';
import { welcomeNodes } from './view/welcome.ts';
import type { Wordblock } from './wordblock.ts';
import { describePuzzle, suggestion } from './wording.ts';

const ABOUT =
  'WORDBLOCK\n\nThe original was written in FutureBASIC, and only its read-me survives. This one was rebuilt from that, with new puzzles.';

/** Runs until the player quits. `start` opens the first screen. */
export function* runWordblock(mac: Mac, game: Wordblock, start: Program): Program {
  const launchedAt = mac.frame;

  function view(): MacNode[] {
    const { openPuzzle, challengeScreen, notice } = game;
    if (challengeScreen) return challengeScreen.view(notice);
    if (!openPuzzle) return welcomeNodes(mac, launchedAt, notice ?? suggestion(game.next));
    if (!game.playing) return endingNodes(mac, openPuzzle, notice);
    const pressLetter = mac.finger ? touchLetter : dragLetter;
    return [
      { box: FIELD, press: (click) => pointAtBlock(mac, openPuzzle, click) },
      deferred(() => textNodes(mac, openPuzzle)),
      ...letterNodes(mac, openPuzzle, (letter, click) => pressLetter(mac, openPuzzle, letter, click)),
      deferred(() => [...statusNodes(mac, openPuzzle), floatingNode(mac, openPuzzle)]),
    ];
  }

  function* about(): Program {
    game.putLetterDown();
    yield* mac.alert({ kind: 'note', text: ABOUT });
  }

  yield* mac.run<true>({
    about: { label: 'About WORDBLOCK…', choose: about },
    start: () => start,
    caption: () => (game.openPuzzle ? caption(game.openPuzzle) : game.shown && legible(game.shown.puzzle.name)),
    menus: () => menusOf(mac, game),
    view: () => [BLACK_BACKGROUND, ...view()],
    buttons: () => buttonsOf(game),
    key: (key, repeat) => game.playing && pressKey(game.playing, key, repeat),
    deadline: () => (game.mustLookAhead ? 0 : FOREVER),
    timeout: () => game.lookAhead(),
    dropped: (file) => game.receive(file),
    actions: () => (game.playing ? ACTIONS : []),
    zoom: () => game.playing && lensOn(game.playing.layout, game.playing.cursor),
    describe: () => [
      ...(game.openPuzzle ? describePuzzle(game.openPuzzle) : (game.challengeScreen?.describe() ?? [])),
      ...buttonsOf(game).map(({ label, key }) => `${key} is ${label}`),
    ],
  });
  game.quit();
}
