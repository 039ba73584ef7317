// Every command, and the toolbars and menus that they appear on.

import type { Key } from '../../emulator/index.ts';
import { type Bitmap, type Command, type Menu, type Reaction, SEPARATOR } from '../../emulator/psion5/index.ts';
import type { App } from './app.ts';
import { HIGH_SCORES, NEW_GAME, SCORES, WORDS } from './art/main-icons.ts';
import { CANCEL_PLAYER, ENTER_WORD, PAUSE, PLAY, PREFS, ROTATE, STOP_GAME } from './art/play-icons.ts';
import { askHowToCancel, askToQuit } from './dialogs/cancel-player.ts';
import { newGame } from './dialogs/new-game.ts';
import { showAbout, showQuickHelp } from './dialogs/notices.ts';
import { editPrefs } from './dialogs/prefs.ts';
import { addPlayer, deletePlayer, listPlayers } from './dialogs/roster.ts';
import { editSoundFiles } from './dialogs/sound-files.ts';
import type { FinishedGame } from './files.ts';
import { HELP } from './help.ts';
import { highScoresPage } from './pages/high-scores.ts';
import { missedPage } from './pages/missed.ts';
import type { Page } from './pages/page.ts';
import { scoresPage } from './pages/scores.ts';
import { wordsPage } from './pages/words.ts';
import { VOLUMES } from './rules/prefs.ts';
import type { Turn } from './turn.ts';

type Order = Command<'exit'>;

function order(label: string, key: Key, enabled: boolean, run: () => Reaction<'exit'>): Order {
  return { label, key, enabled, run };
}

function commandsOf(app: App) {
  const { psion, turn } = app;
  const last = app.store.lastGame.value;
  const between = (label: string, key: Key, run: () => Reaction<'exit'>): Order => order(label, key, !turn, run);
  const during = (label: string, key: Key, when: boolean | undefined, run: (turn: Turn) => Reaction<'exit'>): Order =>
    order(label, key, turn !== undefined && when === true, () => turn && run(turn));
  const display = (label: string, key: Key, page: (app: App, game: FinishedGame) => Page): Order =>
    order(label, key, !turn && last !== undefined, () => {
      if (last) app.page = page(app, last);
    });

  return {
    newGame: between('New game...', 'Ctrl+N', () => newGame(app)),
    quit: during('Quit current game...', 'Ctrl+Q', true, (turn) => askToQuit(app, turn)),
    send: {
      ...order('Send this board', 'Ctrl+B', app.match !== undefined, () => app.offerBoard()),
      sidebar: 'Infrared',
    },
    exit: order('Exit', 'Ctrl+E', true, () => 'exit'),
    pause: during('Pause game', 'Ctrl+P', !turn?.paused, (turn) => turn.pause()),
    unpause: during('Unpause game', 'Ctrl+U', turn?.paused, (turn) => turn.resume()),
    rotate: during('Rotate grid', 'Ctrl+R', !turn?.paused, (turn) => turn.rotate()),
    enterWord: during('Enter word', 'Enter', true, (turn) => turn.submit()),
    stop: during('Stop game', 'Ctrl+T', turn?.unlimited && turn.match.begun, (turn) => turn.end()),
    cancel: during('Cancel player...', 'Ctrl+C', true, (turn) => askHowToCancel(app, turn)),
    add: order('Add player...', 'Ctrl+A', true, function* () {
      yield* addPlayer(app);
    }),
    delete: between('Delete player...', 'Ctrl+D', () => deletePlayer(app)),
    list: order('List roster...', 'Ctrl+L', true, () => listPlayers(app)),
    scores: display('Last scores', 'Ctrl+S', scoresPage),
    words: display('Last words', 'Ctrl+W', wordsPage),
    missed: display('Missed words', 'Ctrl+M', missedPage),
    highScores: between('High scores', 'Ctrl+H', () => {
      app.page = highScoresPage(app);
    }),
    prefs: order('Preferences...', 'Ctrl+K', true, () => editPrefs(app)),
    sounds: order('Sound file settings...', 'Shift+Ctrl+S', true, () => editSoundFiles(app)),
    quickHelp: order('QuickHelp...', 'Ctrl+I', true, () => showQuickHelp(psion)),
    help: order('Help on WordBox', 'Shift+Ctrl+H', true, () => psion.help(HELP)),
    about: order('About WordBox...', 'Shift+Ctrl+A', true, () => showAbout(psion)),
  } satisfies Record<string, Order>;
}

export function toolbarOf(app: App): Order[] {
  const { turn } = app;
  const commands = commandsOf(app);
  const tool = (name: keyof typeof commands, label: string, icon: Bitmap): Order => ({
    ...commands[name],
    label,
    icon,
  });
  if (!turn) {
    return [
      tool('newGame', 'New Game', NEW_GAME),
      tool('highScores', 'High Scores', HIGH_SCORES),
      tool('words', 'Words', WORDS),
      tool('scores', 'Scores', SCORES),
    ];
  }
  const prefs = tool('prefs', 'Prefs', PREFS);
  const stop = commands.stop.enabled ? [tool('stop', 'Stop Game', STOP_GAME)] : [];
  // Enter Word and Stop Game would make five, so with TAP the second waits on the paused toolbar.
  const taps = app.prefs.method === 'TAP';
  if (turn.paused) {
    const go = tool('unpause', turn.match.begun ? 'Unpause' : 'Start Game', PLAY);
    return [go, tool('cancel', 'Cancel Player', CANCEL_PLAYER), prefs, ...(taps ? stop : [])];
  }
  const fourth = taps ? [tool('enterWord', 'Enter Word', ENTER_WORD)] : stop;
  return [tool('pause', 'Pause', PAUSE), tool('rotate', 'Rotate', ROTATE), prefs, ...fourth];
}

export function menusOf(app: App): Menu<'exit'>[] {
  const commands = commandsOf(app);
  const volumes = VOLUMES.map((volume) => ({
    label: volume,
    ticked: volume === app.prefs.volume,
    run: () => app.setPrefs({ ...app.prefs, volume }),
  }));
  return [
    { label: 'File', items: [commands.newGame, commands.quit, SEPARATOR, commands.send, SEPARATOR, commands.exit] },
    {
      label: 'Game',
      items: [commands.pause, commands.unpause, commands.rotate, SEPARATOR, commands.stop, commands.cancel],
    },
    { label: 'Players', items: [commands.add, commands.delete, commands.list] },
    { label: 'View', items: [commands.scores, commands.words, commands.missed, SEPARATOR, commands.highScores] },
    {
      label: 'Tools',
      items: [
        commands.prefs,
        commands.sounds,
        { label: 'Volume', items: volumes },
        SEPARATOR,
        commands.quickHelp,
        commands.help,
        commands.about,
      ],
    },
  ];
}
