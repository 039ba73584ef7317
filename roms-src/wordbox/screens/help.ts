// The Help database. Tabs make a table, and a line that starts with # is a heading.

import type { HelpTopic } from '../../../emulator/psion5/index.ts';
import { type Flags, OLD_SEND_HELP } from '../revisions.ts';

const topic = (title: string, ...paragraphs: string[]): HelpTopic => ({ title, paragraphs });

const CHALLENGES = topic(
  'Challenge a Friend',
  'Send to a Friend, or Send this board on the File menu, makes a link to the same grid, time and scoring, with your words in it. Your friend sees only the score to beat until they have played.',
  'They send it back with both results, or on, to twelve people in all. Words then shows what each of you found.',
  "Only your first attempt is a result. A game of several players sends everyone's. No challenge sets a high score.",
  'Challenges, on the File menu, lists those that have come. Your own game waits while you play one: My Game goes back to it.',
);
const CHALLENGE_KEYS = ['Ctrl+O\tChallenges', 'Ctrl+Y\tPractise a challenge', 'Ctrl+G\tBack to my game'];
const WORDS_EXPLAINED = [
  'Pick a word for their names. With Unique Only, a word that they have cancelled is struck through.',
];

export const helpTopics = ({ challenges, labelsWords }: Flags): HelpTopic[] => [
  topic(
    'Welcome to WordBox!',
    'Twenty-five letter cubes, a few minutes, and as many words as you can see. Play alone against the high scores, or pass the machine around a table of six.',
    'To begin, tap New Game, answer OK three times, and tap Start Game.',
    'Pick a topic on the right, or type a word and press Enter to find the topics that have it. Esc goes back to the game.',
  ),
  topic(
    'GamePlay Overview',
    'The dice are shaken into a 5x5 grid, and every player gets the same one. Spell a word by stepping from cube to cube: up, down, sideways or diagonally.',
    'A word needs 4 letters or more and must be in the dictionary. It may not use a cube twice, and it scores only once, however many ways it can be made. The Qu cube is two letters.',
    '# An example',
    ...['A\tN\tT\tS\tI', 'O\tR\tU\tL\tT', 'O\tB\tD\tE\tA', 'H\tK\tE\tP\tS', 'I\tR\tN\tE\tS'],
    'BOOK, RULES and SEATS are here. STUBBED would need a second B, and in SLEPT the P does not touch a T.',
    'A wrong word costs nothing but time, and perhaps some pride: see Sound File Settings.',
  ),
  topic(
    'Pen and Keyboard',
    'DRAG\tPut the pen on the first letter, slide it through the rest, and lift it. Slide back a cube to undo a letter.',
    'TAP\tTap each letter, then Enter Word. Tap the last letter again to undo it.',
    'Keys\tType the word and its path lights up. Enter submits it, Del rubs out a letter and Esc clears it. Up and Down scroll your list.',
    'Prefs chooses between DRAG and TAP. Typing always works.',
  ),
  topic(
    'Scoring',
    'Letters\t4\t5\t6\t7\t8\t9\t10\t11',
    'Linear\t1\t2\t3\t5\t8\t8\t8\t8',
    'Fibonacci\t1\t2\t3\t5\t8\t13\t21\t34',
    'Exponential\t1\t2\t4\t8\t16\t32\t64\t128',
    'Linear rewards a long list; the other two reward a long word, and go on rising past 11 letters.',
    '# Unique Only',
    'A word that two players find is worth nothing to either. While you play, your score counts all your words, so it gives nothing away.',
  ),
  topic(
    'Main Toolbar Panel',
    'New Game\tSets up a game.',
    'High Scores\tThe best 20 for each kind of game.',
    'Words\tWhat each player found in the last game.',
    'Scores\tThe last grid, and who won.',
    'The Menu key has these and more, such as adding, deleting and listing players. WordBox remembers up to 100.',
  ),
  topic(
    'New Game Options',
    'There are three dialogs. Cancel any one and there is no game.',
    '# 1. The game',
    'Time for each player (1 to 5 minutes, or Unlimited), the scoring method, All Words or Unique Only, and 1 to 6 players. AutoAccept skips the rest and seats the players of the last game, if there are enough of them.',
    '# 2. The players',
    'Player 1 goes first. New Player adds a name to the roster and gives it a seat.',
    '# 3. Their hands',
    'The grid goes on the side of your pen hand, so that your hand hides nothing.',
  ),
  topic(
    'In Game Toolbar',
    'Pause\tStops the clock and hides the grid. So does any menu or dialog.',
    'Rotate\tTurns the grid a quarter clockwise. A new angle shows new words.',
    'Prefs\tOpens the Prefs dialog.',
    'Enter Word\tWith TAP, submits the word.',
    'Stop Game\tWith Unlimited time, ends your turn. With TAP it is on the paused toolbar instead.',
  ),
  topic(
    'Pause Options',
    'Start Game\tShows the grid and starts your clock.',
    'Unpause\tCarries on.',
    'Cancel Player\tSee the next topic.',
    'Prefs\tOpens the Prefs dialog.',
    "Enter, or a tap on the grid's notice, also starts or carries on. If you switch off or exit in mid-game, the game comes back paused.",
  ),
  topic(
    'Cancel Player Options',
    'Remove\tThe player and their words leave the game without a trace.',
    'Skip\tTheir turn ends. The score stands, and can still be a high score.',
    'Move\tThey go last, and carry on then with the score and time that they have now.',
    'Quit\tThe game ends for everyone. Scores and Words show how it stood, but nobody gets a high score.',
  ),
  topic(
    'Scores Display',
    'This appears when a game ends: the grid, and the players in finishing order. Equal scores share a place.',
    '# Missed words',
    'Tap Missed Words, or press Ctrl+M, for the words that nobody found, the everyday ones first. Pick one to see its path on the grid.',
    ...(challenges ? [] : OLD_SEND_HELP),
  ),
  ...(challenges ? [CHALLENGES] : []),
  topic(
    'Words Display',
    'Each player has a list, in finishing order, headed by their name and two scores: All Words, then Unique Only.',
    'A line has a word, its points, and the initial of everyone else who found it, in the order of the lists.',
    ...(labelsWords ? WORDS_EXPLAINED : []),
    'Left and Right move between lists; Up and Down scroll.',
  ),
  topic(
    'High Scores Display',
    'There are 90 tables of 20: one for each time limit and scoring method, and with Unique Only, one for each number of players from 2 to 6. The buttons along the top choose among them.',
    ...['L, F, E\tScoring method', 'U\tUnique, or not', '1 to 5\tMinutes', 'Up, Down\tNumber of players'],
    'A game on Unlimited time, on a chosen board, or cut short by Quit sets no high score.',
  ),
  topic(
    'Prefs Dialog',
    'Volume\tOFF, Quiet, Moderate or Loud.',
    'Cube Style\tBold Flat, or the larger and darker Thin Highlighted.',
    'Cube Spacing\tWider gaps make diagonals easier.',
    'Select Method\tDRAG or TAP.',
    'Sensitivity\tHow far from its centre a cube feels the pen.',
    'Select Region\tCircular leaves the corners out; Square takes them in.',
    'Player is\tIn a game, the hand of the player who is up.',
    'The small picture under your score is a cube. Its grey part feels the pen, and D or T is the method.',
  ),
  topic(
    'Sound File Settings',
    'Tap the box beside an event, or press Tab, to choose its sound from drive C: or the ROM, Z:. WAV files on C: will play too.',
    'Bad Word\tNot in the grid, or not in the dictionary.',
    'Word Too Short\tFewer than 4 letters.',
    'Duplicate Word\tYou have it already.',
    'Tot\tFive or more misspellings, and more of them than good words.',
    'SuperTot\tTen or more, and at least two for each good word.',
    'GameOver\tThe last turn has ended.',
    'Made HiScore\tSomeone got into the table.',
  ),
  topic(
    'Keyboard ShortCuts',
    'Each works only when it makes sense. In a dialog, Enter completes and Esc cancels.',
    ...['Ctrl+N\tNew game', 'Ctrl+P\tPause', 'Ctrl+U\tUnpause', 'Ctrl+R\tRotate the grid'],
    ...['Ctrl+C\tCancel player', 'Ctrl+T\tStop an Unlimited turn', 'Ctrl+Q\tQuit the game'],
    ...['Ctrl+S\tScores', 'Ctrl+W\tWords', 'Ctrl+M\tMissed words', 'Ctrl+H\tHigh scores'],
    ...['Ctrl+A\tAdd a player', 'Ctrl+D\tDelete a player', 'Ctrl+L\tList the roster'],
    ...['Ctrl+B\tSend this board', 'Ctrl+K\tPrefs', 'Ctrl+I\tQuickHelp', 'Ctrl+E\tExit'],
    ...(challenges ? CHALLENGE_KEYS : []),
    ...['Shift+Ctrl+S\tSound files', 'Shift+Ctrl+H\tThis help', 'Shift+Ctrl+A\tAbout WordBox'],
  ),
  topic(
    'About WordBox',
    'Twin Feats Software wrote WordBox for the Palm Pilot and then for the Series 5, and gave it away. Version 1.4 came out in September 1998.',
    'This is an unofficial recreation, made from the help file alone. It shares no code, pictures or sounds with the original, and Twin Feats had no part in it.',
    'The dictionary comes from SCOWL, by Kevin Atkinson.',
  ),
];
