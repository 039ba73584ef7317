// What hosts can ask of Scrambled Words.

import type { Action, Game } from '../../emulator/index.ts';
import type { Zx81 } from '../../emulator/zx81/index.ts';
import { program } from './screens/program.ts';
import { freshVariables, type Variables } from './state/variables.ts';

function actionsOn({ screen, scramble }: Variables): Action[] {
  switch (screen) {
    case 'title':
    case 'stopped':
      return [{ label: 'Start', key: 'Enter' }];
    case 'names':
      return [{ label: 'Enter', key: 'Enter' }];
    case 'word':
      return Array.from(scramble, (letter) => ({ label: letter, key: letter }));
    case 'result':
      return [
        { label: 'Another game', key: 'Y' },
        { label: 'Stop', key: 'N' },
      ];
    default:
      return [];
  }
}

export function boot(zx: Zx81): Game {
  let variables = freshVariables();
  return {
    *run() {
      variables = freshVariables();
      try {
        yield* program(zx, variables);
      } finally {
        variables.screen = 'stopped';
      }
    },
    state: () => ({ ...variables, names: [...variables.names], scores: [...variables.scores] }),
    syncFields: ['scramble', 'timer', 'scores', 'wordsPlayed'],
    atRest: () => ['title', 'result', 'stopped'].includes(variables.screen),
    actions: () => actionsOn(variables),
  };
}
