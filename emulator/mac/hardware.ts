// Puts a Mac together. When a program ends, the system offers to start it again.

import { SYSTEM_FONT } from '../../charset/mac/fonts.ts';
import type { Box } from '../core/geometry.ts';
import type { Chassis, Hardware } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { hitBoxesOf, viewDisplay } from '../gui/view.ts';
import { Mac } from './mac.ts';
import { hasTextField, pasteTarget } from './scene.ts';
import { COLOUR_PALETTE, MONO_PALETTE, SCREEN, WHITE } from './screen.ts';
import { Toolbox } from './toolbox.ts';

export function buildMac(chassis: Chassis): Hardware<Mac> {
  const toolbox = new Toolbox(chassis);
  const mac = new Mac(chassis, toolbox);
  const display = viewDisplay({
    width: SCREEN.width,
    height: SCREEN.height,
    paper: WHITE,
    palette: () => (mac.colour ? COLOUR_PALETTE : MONO_PALETTE),
    view: () => toolbox.nodes(),
  });

  /** An ellipsis is hard to type, so a tape may spell it with full stops or leave it out. */
  function find(label: string): Box[] {
    const exact = display.find(label);
    return exact.length > 0 ? exact : display.find(`${label.replace(/\.{3}$/, '')}…`);
  }

  function* supervise(run: () => Program): Program {
    yield* mac.report(toolbox.settings.problem);
    for (;;) {
      yield* run();
      yield* mac.alert({ kind: 'note', text: 'The program has finished.', buttons: ['Restart'] });
    }
  }

  const isEditing = (): boolean => hasTextField(toolbox.front?.view(true) ?? []);

  const hitBoxes = (): Box[] => hitBoxesOf(toolbox.front?.view(true) ?? []);

  function takesPaste(): boolean {
    const { flags, front } = toolbox;
    return flags.pastesText && front !== undefined && pasteTarget(front) !== undefined;
  }

  const hasCharacter = (character: string): boolean => SYSTEM_FONT.has(character);

  return {
    face: mac,
    display: {
      ...display,
      scrollingAt: (at) => toolbox.scrollerAt(at),
      find,
      hitBoxes,
      isEditing,
      takesPaste,
      hasCharacter,
    },
    hints: toolbox.stage.hints,
    scene: () => toolbox.front,
    supervise,
  };
}
