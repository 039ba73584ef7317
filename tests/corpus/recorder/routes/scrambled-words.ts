import { savedFile } from './spelling.ts';

/** A raw keyboard sees only a key that is held when the program looks. */
const slowly = (...keys) => keys.map((key) => `key-down ${key}\nwait 14\nkey-up ${key}\nwait 14`).join('\n');

export const routes = {
  'slips-and-break': `option keyboard raw
    ${savedFile('best-score', { name: 7 })}
    wait 1s
    ${slowly('Enter', 'A', 'Shift+J', 'Enter', 'Enter')}
    until "TIME"
    ${slowly(...'QZQZQZ')}
    wait 5s
    ${slowly('Space')}
    expect-state screen "stopped"
    ${slowly('Enter')}
    expect-state screen "title"`,
};
