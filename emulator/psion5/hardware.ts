// Puts a Psion together. When its program ends, the System screen shows, and can start it again.

import type { Chassis, Hardware } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { hitBoxesOf, viewDisplay } from '../gui/view.ts';
import { FONTS, PALETTE, SCREEN, WHITE } from './look/style.ts';
import { Psion } from './psion.ts';
import { Shell } from './shell.ts';
import { System } from './system.ts';

export function buildPsion(chassis: Chassis): Hardware<Psion> {
  const system: System = new System(chassis, (service) => shell.serve(service));
  const shell = new Shell(system);

  function* supervise(run: () => Program): Program {
    for (;;) {
      yield* run();
      system.events.stopTimers();
      yield* shell.show(false);
    }
  }

  const isEditing = (): boolean => system.front?.isEditing?.() ?? false;

  return {
    face: new Psion(chassis, system, shell),
    display: {
      ...viewDisplay({ ...SCREEN, paper: WHITE, palette: () => PALETTE, view: () => system.nodes() }),
      hitBoxes: () => hitBoxesOf(system.front?.view() ?? []),
      scrollingAt: (at) => system.scrollerAt(at),
      isEditing,
      takesPaste: () => system.flags.pastesText && isEditing() && system.front?.paste !== undefined,
      hasCharacter: (character) => FONTS.system.has(character),
    },
    hints: system.stage.hints,
    scene: () => system.front,
    supervise,
  };
}
