// WORDBLOCK's menus, and the buttons in the panel at the foot.

import type { Program } from '../../../emulator/index.ts';
import { buttonRow, type Mac, type Menu, type MenuItem, type PushButton } from '../../../emulator/mac/index.ts';
import { readMe } from './read-me.ts';
import { PANEL } from './view/ending.ts';
import type { Wordblock } from './wordblock.ts';

type Button = Omit<PushButton<true>, 'box'>;

export function menusOf(mac: Mac, game: Wordblock): Menu<true>[] {
  const { openPuzzle, flags } = game;
  const showIn = (colour: boolean) => (): void => {
    mac.colour = colour;
  };
  function* help(): Program {
    game.putLetterDown();
    yield* mac.showText('How to Play', readMe(flags));
  }
  const forChallenges: MenuItem<true>[] = [
    { label: 'Challenges…', key: 'L', choose: () => game.listChallenges() },
    { label: 'Results', enabled: openPuzzle?.challenge?.isPlayed === true, choose: () => game.showResults() },
  ];
  return [
    {
      title: 'File',
      items: [
        { label: 'Open…', key: 'O', choose: () => game.choose() },
        { label: 'Start Again', enabled: openPuzzle?.touched === true, choose: () => game.startAgain() },
        { label: 'Send Puzzle…', key: 'E', enabled: game.shown !== undefined, choose: () => game.send() },
        ...(flags.challenges ? forChallenges : []),
        '-',
        { label: 'Quit', key: 'Q', choose: () => true },
      ],
    },
    {
      title: 'Display',
      items: [
        { label: 'Black & White', checked: !mac.colour, choose: showIn(false) },
        { label: 'Colour', checked: mac.colour, choose: showIn(true) },
      ],
    },
    { title: 'Help', items: [{ label: 'How to Play', choose: help }] },
  ];
}

function panelButtons(game: Wordblock): Button[] {
  const { openPuzzle, challengeScreen, next, flags } = game;
  const isLeftOpen = next !== undefined && !next.file;
  const choose = (label: string): Button => ({ label, key: next ? 'Cmd+O' : 'Enter', choose: () => game.choose() });
  const onward = (label: string, key = 'Enter'): Button[] =>
    next ? [{ label, key, choose: () => game.openNext() }] : [];
  const send = (label: string, key = 'Cmd+E'): Button => ({ label, key, choose: () => game.send() });
  const list: Button = { label: 'Challenges…', key: 'Cmd+L', choose: () => game.listChallenges() };

  if (challengeScreen) {
    const { isPlayed, from } = challengeScreen.challenge;
    const play = (label: string, key: string): Button => ({ label, key, choose: () => game.playChallenge() });
    if (!isPlayed)
      return [list, { label: 'Not Now', key: 'Escape', choose: () => game.showWelcome() }, play('Start', 'Enter')];
    const afterwards = onward(isLeftOpen ? 'Back to My Puzzle' : 'Next Puzzle', 'Cmd+N');
    return [play('Practise', 'Cmd+P'), ...afterwards, send(from ? 'Send Back…' : 'Send…', 'Enter')];
  }
  if (!openPuzzle) {
    return [
      ...(flags.challenges ? [list] : []),
      choose('Choose a Puzzle…'),
      ...onward(isLeftOpen ? 'Continue' : 'Begin'),
    ];
  }
  if (!flags.challenges) return [choose('Choose a Puzzle…'), ...onward('Next Puzzle')];
  if (!openPuzzle.challenge?.toBeat) return [send('Send…'), choose('Choose…'), ...onward('Next Puzzle')];
  return [...onward('Next Puzzle', 'Cmd+N'), { label: 'Results', key: 'Enter', choose: () => game.showResults() }];
}

export function buttonsOf(game: Wordblock): PushButton<true>[] {
  return game.playing ? [] : buttonRow<true>(PANEL.x + PANEL.width - 10, PANEL.y + 32, panelButtons(game));
}
