// Every command, and the toolbars and menus that they appear on.

import type { Key, Program } from '../../../emulator/index.ts';
import { type Bitmap, type Command, type Menu, type Reaction, SEPARATOR } from '../../../emulator/psion5/index.ts';
import { HIGH_SCORES, NEW_GAME, SCORES, WORDS } from '../art/main-icons.ts';
import { CANCEL_PLAYER, ENTER_WORD, PAUSE, PLAY, PREFS, ROTATE, STOP_GAME } from '../art/play-icons.ts';
import { VOLUMES } from '../rules/prefs.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import type { Turn } from '../state/turn.ts';
import { resultsPage } from './challenge-results.ts';
import { askHowToCancel, askToQuit } from './dialogs/cancel-player.ts';
import { askToGiveUp, listChallenges, sendBoard } from './dialogs/challenges.ts';
import { newGame } from './dialogs/new-game.ts';
import { reportProblems, showAbout, showQuickHelp } from './dialogs/notices.ts';
import { editPrefs } from './dialogs/prefs.ts';
import { addPlayer, deletePlayer, listPlayers } from './dialogs/roster.ts';
import { editSoundFiles } from './dialogs/sound-files.ts';
import { helpTopics } from './help.ts';
import { highScoresPage } from './high-scores.ts';
import { missedPage } from './missed.ts';
import type { Page } from './page.ts';
import { wordsPage } from './words.ts';

const REACTION_SECONDS = 1;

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
  when?: (turn: Turn, state: GameState) => boolean,
): Maker {
  const enabled = (state: GameState): boolean => state.turn !== undefined && (when?.(state.turn, state) ?? true);
  return always(label, key, (state) => state.turn && run(state.turn, state), enabled);
}

const hasFinished = ({ turn, finished, hasLastGame }: GameState): boolean =>
  !turn && (finished !== undefined || hasLastGame);

function display(
  label: string,
  key: Key,
  page: (state: GameState, game: FinishedGame) => Page,
  when = hasFinished,
): Maker {
  function* show(state: GameState): Program {
    const game = state.openFinished();
    if (game) state.page = page(state, game);
    yield* reportProblems(state);
  }
  return always(label, key, show, when);
}

function* leaveChallenge(state: GameState): Program {
  state.openOwnGame();
  yield* reportProblems(state);
}

/** Start Game takes the place of Pause when time runs out, so a press that comes at once was meant for Pause. */
function unpause(turn: Turn, { psion, flags, timeUpAt }: GameState): void {
  if (!flags.guardsStartGame || psion.frame >= timeUpAt + psion.seconds(REACTION_SECONDS)) turn.resume();
}

const isPaused = (turn: Turn): boolean => turn.paused;
const isPlaying = (turn: Turn): boolean => !turn.paused;
const canStop = (turn: Turn): boolean => turn.unlimited && turn.match.begun;
const hasBoard = (state: GameState): boolean => state.turn !== undefined || hasFinished(state);
const hasWords = (state: GameState): boolean => hasFinished(state) && state.finished?.match.seats.length !== 0;
const inChallenge = ({ challenge }: GameState): boolean => challenge !== undefined;
const inOwnGame = (_: Turn, { challenge }: GameState): boolean => challenge === undefined;

const COMMANDS = {
  newGame: always('New game...', 'Ctrl+N', newGame, ({ turn, hasGameAside }) => !turn && !hasGameAside),
  quit: during('Quit current game...', 'Ctrl+Q', askToQuit, inOwnGame),
  giveUp: during('Give up...', 'Ctrl+Q', askToGiveUp, (turn) => turn.match.begun),
  send: always('Send this board', 'Ctrl+B', sendBoard, hasBoard),
  challenges: always('Challenges...', 'Ctrl+O', listChallenges),
  practise: always(
    'Practise this board',
    'Ctrl+Y',
    (state) => state.challenge && state.attempt(state.challenge),
    (state) => inChallenge(state) && !state.turn,
  ),
  leave: always('Back to my game', 'Ctrl+G', leaveChallenge, inChallenge),
  exit: always('Exit', 'Ctrl+E', () => 'exit'),
  pause: during('Pause game', 'Ctrl+P', (turn) => turn.pause(), isPlaying),
  unpause: during('Unpause game', 'Ctrl+U', unpause, isPaused),
  rotate: during('Rotate grid', 'Ctrl+R', (turn) => turn.rotate(), isPlaying),
  enterWord: during('Enter word', 'Enter', (turn) => turn.submit(), isPlaying),
  stop: during('Stop game', 'Ctrl+T', (turn) => turn.end(), canStop),
  cancel: during('Cancel player...', 'Ctrl+C', askHowToCancel, inOwnGame),
  add: always('Add player...', 'Ctrl+A', function* (state) {
    yield* addPlayer(state);
  }),
  delete: between('Delete player...', 'Ctrl+D', deletePlayer),
  list: always('List roster...', 'Ctrl+L', listPlayers),
  scores: display('Last scores', 'Ctrl+S', resultsPage),
  words: display('Last words', 'Ctrl+W', wordsPage, hasWords),
  missed: display('Missed words', 'Ctrl+M', missedPage),
  highScores: between('High scores', 'Ctrl+H', (state) => {
    state.page = highScoresPage(state);
  }),
  prefs: always('Preferences...', 'Ctrl+K', editPrefs),
  sounds: always('Sound file settings...', 'Shift+Ctrl+S', editSoundFiles),
  quickHelp: always('QuickHelp...', 'Ctrl+I', showQuickHelp),
  help: always('Help on WordBox', 'Shift+Ctrl+H', ({ psion, flags }) => psion.help(helpTopics(flags))),
  about: always('About WordBox...', 'Shift+Ctrl+A', ({ psion }) => showAbout(psion)),
} satisfies Record<string, Maker>;

type Name = keyof typeof COMMANDS;

export function toolbarOf(state: GameState): MenuCommand[] {
  const { turn, challenge, hasGameAside } = state;
  const tool = (name: Name, label: string, icon: Bitmap): MenuCommand => {
    const { key, enabled, run } = COMMANDS[name](state);
    return { label, key, enabled, run, icon };
  };
  if (!turn) {
    return [
      hasGameAside ? tool('leave', 'My Game', NEW_GAME) : tool('newGame', 'New Game', NEW_GAME),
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
    if (challenge) {
      const giveUp = turn.match.begun ? [tool('giveUp', 'Give Up', CANCEL_PLAYER)] : [];
      const leave = tool('leave', hasGameAside ? 'My Game' : 'Not Now', NEW_GAME);
      return [go, leave, prefs, ...(canStop(turn) ? stop : giveUp)];
    }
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
  const challenges = state.flags.challenges ? items('challenges', 'practise', 'leave') : [];
  return [
    {
      label: 'File',
      items: [
        ...items('newGame', state.challenge ? 'giveUp' : 'quit'),
        SEPARATOR,
        send,
        ...challenges,
        SEPARATOR,
        ...items('exit'),
      ],
    },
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
