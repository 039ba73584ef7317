// vitest runs this before each test file. A hook in an ordinary module would serve only the first file to import it.

import { afterAll } from 'vitest';
import { leftovers } from './leftovers.ts';

afterAll(() => {
  for (const remove of leftovers.splice(0).reverse()) remove();
});
