// The games' own tools. Each is one file in games/, loaded only when its name is on the command line.

import type { Command } from 'commander';

export interface GameTool {
  readonly name: string;
  readonly summary: string;
  readonly example: string;
  /** `register` adds the tool's subcommands to the command that bears its name. */
  load(): Promise<{ register(tool: Command): void }>;
}

export const GAME_TOOLS: readonly GameTool[] = [
  {
    name: 'wordblock',
    summary: 'code and check WORDBLOCK puzzles',
    example: 'wordblock encode saying.txt -o saying.puzzle',
    load: () => import('./games/wordblock.ts'),
  },
  {
    name: 'wordbox',
    summary: 'solve a WordBox board',
    example: 'wordbox solve ANTSI/ORULT/OBDEA/HKEPS/IRNES',
    load: () => import('./games/wordbox.ts'),
  },
  {
    name: 'gridscrabble',
    summary: 'referee a Gridscrabble chain',
    example: 'gridscrabble score game.chain',
    load: () => import('./games/gridscrabble.ts'),
  },
  {
    name: 'basic',
    summary: 'check and convert Sinclair BASIC programs',
    example: 'basic convert game.bas -o game.p',
    load: () => import('./games/basic.ts'),
  },
];
