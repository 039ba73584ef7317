// What the system UI runs on: the stack of scenes, the events that reach them, and the cursor.

import { CURSORS, type CursorName } from '../../charset/mac/cursors.ts';
import { inset } from '../core/boxes.ts';
import type { Clipboard } from '../core/clipboard.ts';
import type { Clock } from '../core/clock.ts';
import type { Disk } from '../core/disk.ts';
import { type Box, contains, type Point } from '../core/geometry.ts';
import { spellShortcuts, typedCharacter } from '../core/keys.ts';
import { type Chassis, FOREVER, nextEvent } from '../core/machine.ts';
import type { InputEvent, Program } from '../core/program.ts';
import type { SavedFile } from '../core/saved-file.ts';
import type { Sound } from '../core/sound.ts';
import type { Reaction } from '../gui/scene.ts';
import { type Layer, Stage, type Tracking } from '../gui/stage.ts';
import type { Surface } from '../gui/surface.ts';
import { type Press, type Scroller, scrollerAt, type View, type ViewNode } from '../gui/view.ts';
import { REVISIONS } from './revisions.ts';
import { distance, hasTextField, type MacScene, nodeNear, pasteTarget } from './scene.ts';
import { SCREEN } from './screen.ts';
import { openSettings, type Settings } from './settings.ts';
import { BEEP } from './sounds.ts';
import { BARE_DESKTOP, BARE_MENU_BAR, drawSprite, paintScreenCorners } from './ui/draw.ts';
import { Volume } from './volume.ts';

const DOUBLE_CLICK_TICKS = 32;
/** On a phone held upright, this is ten CSS pixels. */
const FINGER_REACH = 14;
const MOUSE_JITTER = 4;

/** What the toolbox keeps of each open scene, in order to draw it. */
interface Look {
  readonly scene: MacScene<unknown>;
  /** A menu leaves the windows behind it active. */
  readonly isMenu: boolean;
}

export class Toolbox {
  readonly flags: ReturnType<typeof REVISIONS.at>;
  readonly clock: Clock;
  readonly disk: Disk;
  readonly volume: Volume;
  readonly settings: SavedFile<Settings>;
  readonly finger: boolean;
  /** How far outside a control a press still counts. */
  readonly reach: number;
  /** How far the pointer may wander in a click before that is a drag. */
  readonly jitter: number;
  readonly stage: Stage<Look>;
  readonly clipboard: Clipboard;
  readonly #chassis: Chassis;
  readonly #dropped: string[] = [];
  #overlay: View<unknown> | undefined;
  #held: Box | undefined;
  #cursor: CursorName | undefined;
  #lastPress: { press: Press; scene: MacScene<unknown>; spent?: boolean } | undefined;

  constructor(chassis: Chassis) {
    this.#chassis = chassis;
    this.flags = REVISIONS.at(chassis.machineRevision);
    this.clock = chassis.clock;
    this.clipboard = chassis.clipboard;
    this.disk = chassis.disk;
    this.volume = new Volume(chassis.disk);
    this.settings = openSettings(chassis.disk, chassis.options);
    this.finger = chassis.options.pointer === 'finger';
    this.reach = this.finger ? FINGER_REACH : 0;
    this.jitter = this.finger ? FINGER_REACH : MOUSE_JITTER;
    this.stage = new Stage(
      {
        next: (deadline, hovers) => this.#next(deadline, hovers),
        putBack: (event) => chassis.input.putBack(event),
      },
      (event) => this.scrollerAt(event)?.model.scrollBy(event.rows),
    );
  }

  get front(): MacScene<unknown> | undefined {
    return this.stage.front?.scene;
  }

  /** Text with its shortcuts, such as "Cmd+Q", named by the keys that work on this host. */
  spell(text: string): string {
    const { shortcuts } = this.#chassis.options;
    if (!this.flags.spellsShortcuts || shortcuts === 'ctrl') return text;
    const active = this.stage.layers.findLast(({ isMenu }) => !isMenu);
    return spellShortcuts(text, shortcuts, hasTextField(active?.scene.view(true) ?? []));
  }

  scrollerAt(at: Point): Scroller | undefined {
    return scrollerAt(this.front?.view(true) ?? [], at);
  }

  /** Everything on the screen. */
  nodes(): ViewNode<unknown>[] {
    const { layers } = this.stage;
    const active = layers.findLast(({ isMenu }) => !isMenu);
    const scenes = layers.flatMap((layer) => layer.scene.view(layer === active));
    const nodes = [BARE_DESKTOP, BARE_MENU_BAR, ...scenes, ...(this.#overlay?.() ?? [])];
    // An application covers all that was there before it.
    return [
      ...nodes.slice(nodes.lastIndexOf(BARE_DESKTOP)),
      { box: SCREEN, paint: (surface) => this.#paintOverAll(surface) },
    ];
  }

  play(sound: Sound): void {
    if (this.settings.value.sound) this.#chassis.play(sound);
  }

  beep(): void {
    this.play(BEEP);
  }

  *wait(ticks: number): Program {
    yield { until: this.clock.frame + ticks, input: false };
  }

  /** Shows a scene in front, and feeds it input until it has a result. A menu follows the pointer with `follow`. */
  ask<Result>(scene: MacScene<Result>, follow?: (event: InputEvent) => Reaction<Result>): Program<Result> {
    const hasFile = (): boolean => this.#dropped.length > 0 && scene.dropped !== undefined;
    const layer: Layer<Result> & Look = {
      scene,
      isMenu: follow !== undefined,
      hovers: () => follow !== undefined,
      key: (key, repeat) => scene.key?.(key, repeat),
      paste: (text) => (this.flags.pastesText ? pasteTarget(scene)?.paste?.(text) : undefined),
      other: (event) => {
        if (event.type === 'file') this.#dropped.push(event.name);
        return follow?.(event);
      },
      // A waiting file is handed over as a timeout that is already due.
      deadline: () => (hasFile() ? 0 : (scene.deadline?.() ?? FOREVER)),
      timeout: () => {
        if (!hasFile()) return scene.timeout?.();
        const file = this.volume.find(this.#dropped.shift() ?? '');
        return file && scene.dropped?.(file);
      },
      actions: () => scene.actions?.() ?? [],
      zoom: () => scene.zoom?.(),
      wantsKeys: () => scene.wantsKeys?.() ?? hasTextField(scene.view(true)),
      describe: () => (scene.describe?.() ?? []).map((sentence) => this.spell(sentence)),
    };
    return this.stage.show(layer, (press) => this.#hitTest(scene, press));
  }

  /** Draws something over the scenes, such as the outline of a dragged window, for as long as a program runs. */
  *showing<Result>(view: View<unknown>, program: Program<Result>): Program<Result> {
    this.#overlay = view;
    const result = yield* program;
    this.#overlay = undefined;
    return result;
  }

  *withCursor<Result>(cursor: CursorName, program: Program<Result>): Program<Result> {
    const before = this.#cursor;
    this.#cursor = cursor;
    const result = yield* program;
    this.#cursor = before;
    return result;
  }

  track(tracking?: Tracking): Program<Point | undefined> {
    return this.stage.track(tracking);
  }

  /** Whether the control in that box should look pressed. */
  isHeld(area: Box): boolean {
    return area.x === this.#held?.x && area.y === this.#held.y;
  }

  /** Makes a control look pressed while a program runs. */
  *holding<Result>(area: Box, program: Program<Result>): Program<Result> {
    this.#held = area;
    const result = yield* program;
    this.#held = undefined;
    return result;
  }

  /** Follows a press on a control. True if it was released there. */
  *trackControl(area: Box): Program<boolean> {
    const near = inset(area, -2 * this.reach);
    const move = (to: Point): void => {
      this.#held = contains(near, to) ? area : undefined;
    };
    const end = yield* this.holding(area, this.track({ move }));
    return end !== undefined && contains(near, end);
  }

  /** A tap has done the work of a double-click, so a second tap hard on its heels must do nothing. */
  spendDoubleClick(): void {
    if (this.#lastPress) this.#lastPress.spent = true;
  }

  *#next(deadline: number, hovers?: boolean): Program<InputEvent | undefined> {
    const event = yield* nextEvent(this.#chassis, deadline, hovers);
    if (event?.type !== 'key-down') return event;
    this.#chassis.input.typing ||= typedCharacter(event.key) !== undefined;
    return { ...event, key: event.key.replace('Ctrl+', 'Cmd+') };
  }

  #hitTest<Result>(scene: MacScene<Result>, press: Press): Reaction<Result> {
    const last = this.#lastPress;
    const soon = last && press.frame - last.press.frame <= DOUBLE_CLICK_TICKS;
    const second = soon && distance(press, last.press) <= this.jitter ? last : undefined;
    const double = second?.scene === scene;
    this.#lastPress = double || second?.spent ? undefined : { press, scene };
    if (second?.spent) return undefined;
    const { x, y, frame } = press;
    return nodeNear(scene.view(true), press, this.reach)?.press?.({ x, y, frame, double });
  }

  #paintOverAll(surface: Surface): void {
    paintScreenCorners(surface);
    const { pointer: at, typing } = this.#chassis.input;
    if (!at || typing || (this.finger && !this.#cursor)) return;
    const name = this.#cursor ?? nodeNear(this.front?.view(true) ?? [], at, 0)?.cursor ?? 'arrow';
    const { sprite, hotX, hotY } = CURSORS[name];
    drawSprite(surface, sprite, at.x - hotX, at.y - hotY);
  }
}
