import { click, file, hold, press, savedFile, times } from './spelling.ts';

export const routes = {
  'dropped-files': `wait 10
    ${savedFile('sild-settings', { level: 'hard' })}
    wait 10
    expect-state level "hard"
    ${click('Rules')}
    ${hold('Right')}
    ${file('sild-scores', 'not scores')}
    press Escape
    expect "Tape loading error"
    ${click('OK', 'Deal no.')}
    type "123"
    ${hold('Backspace')}
    type "7"
    ${hold('Enter')}
    expect-state deal 7
    ${press('1', 'a')}
    ${file('notes', 'Nothing to do with Sild')}
    wait 5
    ${file('sild-game', 'not a game')}
    expect "Tape loading error"
    ${click('OK')}
    expect-state deal 7`,

  'interrupted-drags': `option deal 3
    ${['200 40', '200 80', '200 110', '224 60'].map((place) => `move ${place}\nbutton-down left\nwait 4\nmove 140 6\nwait 4\nmove 60 90\nwait 4\nsuspend\nwait 4`).join('\n')}
    press 1
    ${hold('Right')}
    ${hold('t')}
    expect-state piecesLeft 39`,

  'lost-and-shown': `option deal 5
    ${times(20, 'type "1t2t"')}
    ${times(3, 'type "1t2t3t"')}
    until "Show me"
    ${click('Show me', 'Pause', 'Step')}
    ${hold('Space')}
    ${click('Done', 'Menu', 'Share this deal', 'Retry')}
    expect-state piecesLeft 40`,
};
