// The tape that plays on the shelf.

import { columnOf, findPath, parseBoard, rowOf } from './rules/board.ts';

/** What the seed rolls. */
const BOARD = parseBoard('DNFEE/ORSAR/EQSCT/LTENP/ENDEI');
const FIRST_CUBE = { x: 385, y: 60 };
const PITCH = 36;

/** Drags through a word at a hand's pace. `atEnd` is a line to run before the pen is lifted. */
function trace(word: string, atEnd = ''): string {
  const [first, ...rest] = (findPath(BOARD, word) ?? []).map(
    (cube) => `move ${FIRST_CUBE.x + PITCH * columnOf(cube)} ${FIRST_CUBE.y + PITCH * rowOf(cube)}\nwait 11`,
  );
  return [first, 'button-down left\nwait 11', ...rest, atEnd, 'wait 14\nbutton-up left\nwait 45'].join('\n');
}

export const DEMO = `inkey-tape 1
rom wordbox
revision 1
seed 124

wait 1500ms
click "New Game"
wait 40
type "u"
wait 40
click "AutoAccept"
wait 50
click "Start Game"
wait 50
${trace('CARES')}
${trace('QUEEN')}
${trace('NECTAR')}
${trace('SCENTER')}
${trace('FASTENED')}
${trace('FREQUENT', 'shot "still"')}
${trace('INCREASED')}
click "Rotate"
wait 1s
click "Stop Game"
wait 2s
click "Missed Words"
${'wait 60\npress Down\n'.repeat(4)}wait 1s
`;
