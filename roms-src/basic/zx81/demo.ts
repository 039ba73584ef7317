// The tape that plays on the shelf.

import { LISTINGS } from './packed.ts';

const FILE = 'quilt.bas';

export const DEMO = `inkey-tape 1
rom zx81-basic
option open "${FILE}"
file "${FILE}" ${JSON.stringify(LISTINGS.find(({ file }) => file === FILE)?.text)}

until "ANOTHER"
shot "still"
wait 30s
`;
