// `npm run reference`: brings the signatures in docs/reference/ up to date with the build.

import { writeFileSync } from 'node:fs';
import { Reference } from './pages.ts';

for (const [path, text] of new Reference().pages) writeFileSync(path, text);
