// Everything that a host can see of a running game. Looking changes nothing.

import type { Files, Need } from '../core/disk.ts';
import type { Cell, Picture, Scrolling, TextItem } from '../core/display.ts';
import type { Action, CurrentGame, Inspection, JsonObject, Share, Zoom } from '../core/game.ts';
import type { Box, Point } from '../core/geometry.ts';
import type { Kernel } from '../core/kernel.ts';
import type { MachineInfo } from '../machines.ts';

export abstract class DeckView {
  abstract readonly machine: MachineInfo;

  /** Puts a question to the kernel that is running just now. */
  protected abstract ask<Answer>(question: (kernel: Kernel) => Answer): Answer;

  get files(): Files {
    return this.ask(({ drive }) => drive.files);
  }

  /** Grows with every change to the disk. */
  get diskWrites(): number {
    return this.ask(({ drive }) => drive.writes);
  }

  /** The size of the largest new file that would fit on the disk. */
  get diskRoom(): number {
    return this.ask(({ drive }) => drive.room);
  }

  /** For how many frames a live game will neither run nor look any different, if no input comes. */
  get stillFrames(): number {
    return this.ask(({ nextWake, clock }) => Math.min(nextWake, clock.staleAt) - clock.frame - 1);
  }

  /** Whether the game has a clock running, as opposed to only waiting for input. */
  get isTimed(): boolean {
    return this.ask(({ isTimed }) => isTimed);
  }

  /** False during an animation that takes no input, such as a window opening. */
  get isListening(): boolean {
    return this.ask(({ isListening }) => isListening);
  }

  /** Whether any key or button is down. */
  get isHeld(): boolean {
    return this.ask(({ input }) => input.keys.size + input.buttons.size > 0);
  }

  /** Whether the run so far has read a file, has only seen its name, or neither. */
  needOf(name: string): Need | undefined {
    return this.ask(({ drive }) => drive.needOf(name));
  }

  /** How many bytes the run has seen from the start of a file that it has not read. */
  peekedOf(name: string): number {
    return this.ask(({ drive }) => drive.peekedOf(name));
  }

  picture(): Picture {
    return this.ask(({ display }) => display.picture());
  }

  text(): TextItem[] {
    return this.ask(({ display }) => display.text());
  }

  lines(): string[] {
    return this.ask(({ display }) => display.lines());
  }

  find(label: string): Box[] {
    return this.ask(({ display }) => display.find(label));
  }

  /** The boxes of the controls that take a press just now. Recordings depend on them, since they press by position. */
  hitBoxes(): Box[] {
    return this.ask(({ display }) => display.hitBoxes?.() ?? []);
  }

  /** Stands for the screen, dialog or menu in front. It is the same value for as long as that stays in front. */
  scene(): unknown {
    return this.ask(({ scene }) => scene);
  }

  scrollingAt(at: Point): Scrolling | undefined {
    return this.ask(({ display }) => display.scrollingAt?.(at));
  }

  /** The grid of characters, on a machine whose screen is one. */
  cells(): Cell[][] | undefined {
    return this.ask(({ display }) => display.cells?.());
  }

  /** Whether the machine's text editor has the keyboard, so that pasted text would be text and not commands. */
  isEditing(): boolean {
    return this.ask(({ display }) => display.isEditing?.() ?? false);
  }

  takesPaste(): boolean {
    return this.ask(({ display }) => display.takesPaste?.() ?? false);
  }

  hasCharacter(character: string): boolean {
    return this.ask(({ display }) => display.hasCharacter?.(character) ?? true);
  }

  state(): JsonObject {
    return this.ask(({ game }) => game.state());
  }

  /** Whether the game is a program in a language such as BASIC: the player's own, or one that has been published. */
  get runsProgram(): boolean {
    return this.ask(({ game }) => typeof game.inspect === 'function');
  }

  /** The variables of that program. */
  inspect(): Inspection | undefined {
    return this.runsProgram ? this.ask(({ game }) => game.inspect?.()) : undefined;
  }

  atRest(): boolean {
    return this.ask(({ game }) => game.atRest?.() ?? false);
  }

  shares(): readonly Share[] {
    return this.ask(({ game }) => game.shares?.() ?? []);
  }

  /** Whether the game has `currentGame`. One from before that existed may have a field of the same name. */
  get namesItsGames(): boolean {
    return this.ask(({ game }) => typeof game.currentGame === 'function');
  }

  currentGame(): CurrentGame | undefined {
    return this.namesItsGames ? this.ask(({ game }) => game.currentGame?.()) : undefined;
  }

  /** The names that a replay of this tape so far would carry, and the titles of what it would spoil. */
  get disclosed(): { readonly names: ReadonlySet<string>; readonly spoils: ReadonlySet<string> } {
    return this.ask(({ disclosed }) => disclosed);
  }

  /** On a machine with no pointer, a game that does not say always wants them. */
  wantsKeys(): boolean {
    return this.ask((kernel) => kernel.sourceOf('wantsKeys').wantsKeys?.() ?? this.machine.pointer === 'none');
  }

  actions(): readonly Action[] {
    return this.ask((kernel) => kernel.sourceOf('actions').actions?.() ?? []);
  }

  zoom(): Zoom | undefined {
    return this.ask((kernel) => kernel.sourceOf('zoom').zoom?.());
  }

  describe(): readonly string[] {
    return this.ask((kernel) => kernel.sourceOf('describe').describe?.() ?? []);
  }
}
