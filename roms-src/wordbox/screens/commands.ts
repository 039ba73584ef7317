// Every command, and the toolbars and menus that they appear on.

import type { Key } from '../../../emulator/index.ts';
import { type Bitmap, type Command, type Menu, type Reaction, SEPARATOR } from '../../../emulator/psion5/index.ts';
import { HIGH_SCORES, NEW_GAME, SCORES, WORDS } from '../art/main-icons.ts';
import { CANCEL_PLAYER, ENTER_WORD, PAUSE, PLAY, PREFS, ROTATE, STOP_GAME } from '../art/play-icons.ts';
import { VOLUMES } from '../rules/prefs.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import type { Turn } from '../state/turn.ts';
import { askHowToCancel, askToQuit } from './dialogs/cancel-player.ts';
import { newGame } from './dialogs/new-game.ts';
import { showAbout, showQuickHelp } from './dialogs/notices.ts';
import { editPrefs } from './dialogs/prefs.ts';
import { addPlayer, deletePlayer, listPlayers } from './dialogs/roster.ts';
import { editSoundFiles } from './dialogs/sound-files.ts';
import { HELP } from './help.ts';
import { highScoresPage } from './high-scores.ts';
import { missedPage } from './missed.ts';
import type { Page } from './page.ts';
import { scoresPage } from './scores.ts';
import { sendBoard } from './share.ts';
import { wordsPage } from './words.ts';

type MenuCommand = Command<'exit'>;

/** Makes a command as it stands just now. */
type Maker = (state: GameState) => MenuCommand;

function always(
  label: string,
  key: Key,
  run: (state: GameState) => Reaction<'exit'>,
  when?: (state: GameState) => boolean,
): Maker {
  return (state) => ({ label, key, enabled: when?.(state), run: () => run(state) });
}

function between(label: string, key: Key, run: (state: GameState) => Reaction<'exit'>): Maker {
  return always(label, key, run, (state) => !state.turn);
}

function during(
  label: string,
  key: Key,
  run: (turn: Turn, state: GameState) => Reaction<'exit'>,
  when?: (turn: Turn) => boolean,
): Maker {
  const enabled = ({ turn }: GameState): boolean => turn !== undefined && (when?.(turn) ?? true);
  return always(label, key, (state) => state.turn && run(state.turn, state), enabled);
}

function display(label: string, key: Key, page: (state: GameState, game: FinishedGame) => Page): Maker {
  const show = (state: GameState): void => {
    const last = state.saves.lastGame.value;
    if (last) state.page = page(state, last);
  };
  return always(label, key, show, (state) => !state.turn && state.saves.lastGame.value !== undefined);
}

const isPaused = (turn: Turn): boolean => turn.paused;
const isPlaying = (turn: Turn): boolean => !turn.paused;
const canStop = (turn: Turn): boolean => turn.unlimited && turn.match.begun;
const hasBoard = (state: GameState): boolean => state.match !== undefined;

const COMMANDS = {
  newGame: between('New game...', 'Ctrl+N', newGame),
  quit: during('Quit current game...', 'Ctrl+Q', askToQuit),
  send: always('Send this board', 'Ctrl+B', sendBoard, hasBoard),
  exit: always('Exit', 'Ctrl+E', () => 'exit'),
  pause: during('Pause game', 'Ctrl+P', (turn) => turn.pause(), isPlaying),
  unpause: during('Unpause game', 'Ctrl+U', (turn) => turn.resume(), isPaused),
  rotate: during('Rotate grid', 'Ctrl+R', (turn) => turn.rotate(), isPlaying),
  enterWord: during('Enter word', 'Enter', (turn) => turn.submit(), isPlaying),
  stop: during('Stop game', 'Ctrl+T', (turn) => turn.end(), canStop),
  cancel: during('Cancel player...', 'Ctrl+C', askHowToCancel),
  add: always('Add player...', 'Ctrl+A', function* (state) {
    yield* addPlayer(state);
  }),
  delete: between('Delete player...', 'Ctrl+D', deletePlayer),
  list: always('List roster...', 'Ctrl+L', listPlayers),
  scores: display('Last scores', 'Ctrl+S', scoresPage),
  words: display('Last words', 'Ctrl+W', wordsPage),
  missed: display('Missed words', 'Ctrl+M', missedPage),
  highScores: between('High scores', 'Ctrl+H', (state) => {
    state.page = highScoresPage(state);
  }),
  prefs: always('Preferences...', 'Ctrl+K', editPrefs),
  sounds: always('Sound file settings...', 'Shift+Ctrl+S', editSoundFiles),
  quickHelp: always('QuickHelp...', 'Ctrl+I', ({ psion }) => showQuickHelp(psion)),
  help: always('Help on WordBox', 'Shift+Ctrl+H', ({ psion }) => psion.help(HELP)),
  about: always('About WordBox...', 'Shift+Ctrl+A', ({ psion }) => showAbout(psion)),
} satisfies Record<string, Maker>;

type Name = keyof typeof COMMANDS;

export function toolbarOf(state: GameState): MenuCommand[] {
  const { turn } = state;
  const tool = (name: Name, label: string, icon: Bitmap): MenuCommand => {
    const { key, enabled, run } = COMMANDS[name](state);
    return { label, key, enabled, run, icon };
  };
  if (!turn) {
    return [
      tool('newGame', 'New Game', NEW_GAME),
      tool('highScores', 'High Scores', HIGH_SCORES),
      tool('words', 'Words', WORDS),
      tool('scores', 'Scores', SCORES),
    ];
  }
  const prefs = tool('prefs', 'Prefs', PREFS);
  const stop = canStop(turn) ? [tool('stop', 'Stop Game', STOP_GAME)] : [];
  // Enter Word and Stop Game would make five, so with TAP the second waits on the paused toolbar.
  const taps = state.prefs.method === 'TAP';
  if (turn.paused) {
    const go = tool('unpause', turn.match.begun ? 'Unpause' : 'Start Game', PLAY);
    return [go, tool('cancel', 'Cancel Player', CANCEL_PLAYER), prefs, ...(taps ? stop : [])];
  }
  const fourth = taps ? [tool('enterWord', 'Enter Word', ENTER_WORD)] : stop;
  return [tool('pause', 'Pause', PAUSE), tool('rotate', 'Rotate', ROTATE), prefs, ...fourth];
}

export function menusOf(state: GameState): Menu<'exit'>[] {
  const items = (...names: Name[]): MenuCommand[] => names.map((name) => COMMANDS[name](state));
  const send: MenuCommand = { ...COMMANDS.send(state), sidebar: 'Infrared' };
  const volumes = VOLUMES.map((volume) => ({
    label: volume,
    ticked: volume === state.prefs.volume,
    run: () => state.setPrefs({ ...state.prefs, volume }),
  }));
  return [
    { label: 'File', items: [...items('newGame', 'quit'), SEPARATOR, send, SEPARATOR, ...items('exit')] },
    { label: 'Game', items: [...items('pause', 'unpause', 'rotate'), SEPARATOR, ...items('stop', 'cancel')] },
    { label: 'Players', items: items('add', 'delete', 'list') },
    { label: 'View', items: [...items('scores', 'words', 'missed'), SEPARATOR, ...items('highScores')] },
    {
      label: 'Tools',
      items: [
        ...items('prefs', 'sounds'),
        { label: 'Volume', items: volumes },
        SEPARATOR,
        ...items('quickHelp', 'help', 'about'),
      ],
    },
  ];
}
