// The tape that plays on the shelf. `until` reads the screen on every frame, which is slow, so most of the wait is plain.

import { LISTINGS } from './packed.ts';

const FILE = 'rose-window.bas';

export const DEMO = `inkey-tape 1
rom spectrum-basic
option open "${FILE}"
file "${FILE}" ${JSON.stringify(LISTINGS.find(({ file }) => file === FILE)?.text)}

wait 24s
until "Key: next"
shot "still"
wait 40s
`;
