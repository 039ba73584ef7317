// Only for tests of your own under vitest. It makes an import of a .txt file give its text, as it does in the game.

import { textFiles } from 'inkey/vite';

export default { plugins: [textFiles()] };
