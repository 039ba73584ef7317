import { click, file, hold, press } from './spelling.ts';

const PLAYERS = ['Fox red', 'Owl cyan', 'Elk yellow', 'Yak green', 'Bee blue', 'Ant magenta'];
const REMIXES = ['Fox E8 across GRID', 'Owl H8 down DOG', 'Elk E7 down AGE'];

function chain(players, remixes, ...terms) {
  const lines = ['gridscrabble 1', ...terms, ...players.map((player) => `player ${player}`), ...remixes];
  return `option open chain.txt\n${file('chain.txt', `${lines.join('\n')}\n`)}`;
}

const UNSOUND_CHAINS = [
  '',
  'gridscrabble 9',
  'gridscrabble 1\nplayer Fox plaid',
  'gridscrabble 1\nplayer Fox red\nplayer Owl red',
  'gridscrabble 1\nplayer Fox red\nplayer Owl cyan\nFxo E8 across GRID',
  'gridscrabble 1\nplayer Fox red\nplayer Owl cyan\nFox E8 GRID',
];

export const routes = {
  'no-room-to-join': `${chain(PLAYERS, REMIXES)}
    ${click('Everyone is here', 'Menu', 'Join')}
    expect "No room"
    ${click('OK')}`,

  'a-computer-joins': `${chain(PLAYERS.slice(0, 3), REMIXES)}
    press J
    type "Hal\\n"
    type "p1\\n"
    expect "Who are you?"
    expect "Hal"`,

  'catching-up-and-claiming': `${chain(PLAYERS.slice(0, 4), REMIXES)}
    ${click('1 Fox')}
    ${press('Right', 'Left', 'x')}
    ${hold('Space')}
    press Escape
    wait 10
    ${hold('Right')}`,

  'a-turn-out-of-order': `${chain([...PLAYERS.slice(0, 2), 'Elk yellow computer 1', PLAYERS[3]], REMIXES.slice(0, 1))}
    ${click('2 Owl')}
    press Escape
    type "dog\\t\\n"
    ${hold('Enter')}
    wait 3s
    expect-state screen "waiting"
    ${hold('x')}
    press P
    wait 10`,

  'refused-words': `${chain(PLAYERS.slice(0, 3), REMIXES)}
    ${click('Everyone is here')}
    ${['qzqz', 'grid', 'buzz', 'gridlocking'].map((word) => `type "${word}"\n${click('Snap')}\n${press('Enter', 'Escape')}`).join('\n')}
    ${hold('a')}
    ${hold('Backspace')}
    ${click('Menu', 'Backups')}
    ${hold('Enter')}`,

  'a-shared-win': `${chain(PLAYERS.slice(0, 2), ['Fox skip'], 'remixes 2')}
    ${click('Everyone is here', 'Skip', 'Yes!')}
    until "share the win"
    ${click('Backups', 'Done', 'Send', 'OK', 'Done')}`,

  'stronger-computers': `${chain(['Fox red', 'Owl cyan computer 2', 'Elk yellow computer 3'], REMIXES.slice(0, 1), 'remixes 3')}
    ${click('Everyone is here')}
    until "wins!"`,

  'unsound-chains': `${chain(PLAYERS.slice(0, 3), REMIXES)}
    wait 5
    ${UNSOUND_CHAINS.map((text, at) => `${file(`bad-${at}.txt`, text)}\nwait 5\n${click('OK')}`).join('\n')}`,
};
