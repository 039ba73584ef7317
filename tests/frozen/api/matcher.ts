import 'inkey/vitest';
import { drive } from 'inkey/headless';
import { expect } from 'vitest';

const game = await drive('sild');
expect(game).toMatchScreen('title.png' as string);
expect(game.picture()).toMatchScreen('title.png');
