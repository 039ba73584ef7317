// A line of BASIC, parsed. Keywords go by their shared names, and the names of variables are in the machine's codes.

import type { Codes } from '../codes.ts';

export type Type = 'number' | 'string';

export interface Name {
  /** Without its dollar sign or spaces, and in lower case on the Spectrum. */
  readonly name: Codes;
  readonly type: Type;
}

/** One place between brackets: `3`, or a range such as `2 TO 5`, `TO 5` or nothing at all. */
export type Subscript =
  | { readonly isRange: false; readonly from: Expression }
  | { readonly isRange: true; readonly from?: Expression; readonly to?: Expression };

/** A variable, or a part of one. `A$(2,3)(1 TO 2)` has two subscripts, and then one slice. */
export interface Reference extends Name {
  readonly kind: 'reference';
  readonly subscripts: readonly Subscript[];
  readonly slices: readonly Subscript[];
}

/** A function or an operator. A minus sign with one operand is called "negate". */
export interface Operation {
  readonly kind: 'operation';
  readonly type: Type;
  readonly name: string;
  readonly operands: readonly Expression[];
}

export type Expression =
  | { readonly kind: 'number'; readonly type: 'number'; readonly value: number }
  | { readonly kind: 'string'; readonly type: 'string'; readonly value: Codes }
  | { readonly kind: 'brackets'; readonly type: Type; readonly inner: Expression }
  | { readonly kind: 'slice'; readonly type: 'string'; readonly inner: Expression; readonly slice: Subscript }
  | ({ readonly kind: 'fn'; readonly operands: readonly Expression[] } & Name)
  | Reference
  | Operation;

/** AT, TAB, a colour, a stream (#), a comma or an apostrophe among what is printed. */
export interface Control {
  readonly kind: 'control';
  readonly name: string;
  readonly operands: readonly Expression[];
}

/** A variable that INPUT asks for. With LINE, it shows no quotes. */
export interface Question {
  readonly kind: 'question';
  readonly target: Reference;
  readonly isLine: boolean;
}

export type Item = Control | Question | { readonly kind: 'value'; readonly value: Expression };

export interface Definition extends Name {
  readonly kind: 'def';
  readonly parameters: readonly Name[];
  readonly body: Expression;
}

/** SAVE, LOAD, VERIFY or MERGE. */
export interface Transfer {
  readonly kind: 'transfer';
  readonly file: Expression;
  /** The keyword after the file's name, or "" for a plain program. */
  readonly part: '' | 'LINE' | 'CODE' | 'SCREEN$' | 'DATA';
  readonly operands: readonly Expression[];
  readonly array?: Name;
}

export type Action =
  /** Any statement that is just a keyword and its operands. */
  | { readonly kind: 'command'; readonly controls: readonly Control[]; readonly operands: readonly Expression[] }
  | { readonly kind: 'let'; readonly target: Reference; readonly value: Expression }
  | { readonly kind: 'for'; readonly name: Codes; readonly operands: readonly Expression[] }
  | { readonly kind: 'next'; readonly name: Codes }
  | { readonly kind: 'if'; readonly condition: Expression }
  | ({ readonly kind: 'dim'; readonly sizes: readonly Expression[] } & Name)
  | { readonly kind: 'print'; readonly items: readonly Item[] }
  | { readonly kind: 'read'; readonly targets: readonly Reference[] }
  | { readonly kind: 'data'; readonly values: readonly Expression[] }
  | Definition
  | Transfer
  /** REM, or nothing between two colons. */
  | { readonly kind: 'nothing' }
  /** What could not be parsed. It is report C if it is ever reached. */
  | { readonly kind: 'nonsense' };

/** What follows THEN is a statement of its own. */
export type Statement = Action & {
  readonly keyword: string;
  /** Its offset in the line. */
  readonly start: number;
  /** Whether there is nonsense after it. The machines carry it out first, so after a jump they never notice. */
  readonly runsOn?: boolean;
};
