// The two sets of colours among the system variables. Statements such as INK 2 set the permanent ones. Each PRINT or
// PLOT starts from a copy of those, the temporary ones, which its own colour items change.

import { type ColourItem, type Colours, recoloured } from '../../../emulator/spectrum/index.ts';
import { fail } from '../report.ts';
import type { Memory } from '../run/memory.ts';
import { SYSTEM } from './dialect.ts';

const { ATTR_P, MASK_P, ATTR_T, MASK_T, P_FLAG, BORDCR } = SYSTEM;

export const INVALID_COLOUR = 'K';
/** In the order of their control codes, from 16. */
export const COLOUR_ITEMS: readonly ColourItem[] = ['INK', 'PAPER', 'FLASH', 'BRIGHT', 'INVERSE', 'OVER'];
/** P_FLAG has each temporary flag in an even bit, and its permanent one in the next bit up. */
const TEMPORARY = 0b0101_0101;

export class Inks {
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  get permanent(): Colours {
    const memory = this.#memory;
    return {
      attribute: memory.byte(ATTR_P),
      keeps: memory.byte(MASK_P),
      flags: (memory.byte(P_FLAG) >> 1) & TEMPORARY,
    };
  }

  /** Those of the lower screen, which follow the border. */
  get lower(): Colours {
    return { attribute: this.#memory.byte(BORDCR), keeps: 0, flags: 0 };
  }

  get temporary(): Colours {
    const memory = this.#memory;
    return { attribute: memory.byte(ATTR_T), keeps: memory.byte(MASK_T), flags: memory.byte(P_FLAG) & TEMPORARY };
  }

  set temporary({ attribute, keeps, flags }: Colours) {
    const { bytes } = this.#memory;
    bytes[ATTR_T] = attribute;
    bytes[MASK_T] = keeps;
    bytes[P_FLAG] = (this.#memory.byte(P_FLAG) & ~TEMPORARY) | flags;
  }

  setTemporary(item: ColourItem, value: number): void {
    this.temporary = recoloured(this.temporary, item, value) ?? fail(INVALID_COLOUR);
  }

  setPermanent(item: ColourItem, value: number): void {
    const { bytes } = this.#memory;
    const colours = recoloured(this.permanent, item, value) ?? fail(INVALID_COLOUR);
    bytes[ATTR_P] = colours.attribute;
    bytes[MASK_P] = colours.keeps;
    bytes[P_FLAG] = colours.flags << 1;
    this.temporary = colours;
  }
}
