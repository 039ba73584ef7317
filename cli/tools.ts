// The games' own tools. Each is one file in games/, loaded only when its name is on the command line.

import type { Command } from 'commander';

export interface GameTool {
  readonly name: string;
  readonly summary: string;
  /** `register` adds the tool's subcommands to the command that bears its name. */
  load(): Promise<{ register(tool: Command): void }>;
}

export const GAME_TOOLS: readonly GameTool[] = [
  { name: 'wordblock', summary: 'code and check WORDBLOCK puzzles', load: () => import('./games/wordblock.ts') },
];
