// The text of a listing in CodeMirror: coloured by its language, with its faults and the machine's line marked.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Line, type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { clamp, type Fault, type Language } from '../../emulator/host.ts';
import { onEnd } from '../page/parts.ts';
import { numberOf } from '../programs/typed-lines.ts';

/** The line that the machine is on, by its number in the program, and the class to give it. */
export interface Marker {
  readonly number: number;
  readonly kind: 'running' | 'stopped' | 'failed';
}

export interface CodeSetup {
  readonly language: Language;
  readonly text: string;
  changed(text: string): void;
  run(): void;
}

/** Colouring a line parses it, and no real line is this long. */
const LONGEST_COLOURED = 5000;

function colouring(language: Language): ViewPlugin<{ marks: DecorationSet }> {
  function marksIn({ state: { doc }, viewport }: EditorView): DecorationSet {
    const marks: Range<Decoration>[] = [];
    for (let row = doc.lineAt(viewport.from).number; row <= doc.lineAt(viewport.to).number; row++) {
      const { text, from } = doc.line(row);
      for (const { kind, start, end } of text.length > LONGEST_COLOURED ? [] : language.spans(text))
        if (end > start) marks.push(Decoration.mark({ class: `basic-${kind}` }).range(from + start, from + end));
    }
    return Decoration.set(marks);
  }
  return ViewPlugin.define(
    (view) => ({
      marks: marksIn(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.marks = marksIn(view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

/** Where a number is given twice, the later line is the one that counts. */
function lineNumbered(doc: Text, number: number): Line | undefined {
  const row = [...doc.iterLines()].findLastIndex((text) => numberOf(text) === number);
  return row < 0 ? undefined : doc.line(row + 1);
}

const setMarker = StateEffect.define<Marker | undefined>();

const markerField = StateField.define<Marker | undefined>({
  create: () => undefined,
  update: (marker, { effects }) => effects.reduce((last, each) => (each.is(setMarker) ? each.value : last), marker),
  provide: (field) =>
    EditorView.decorations.compute([field, 'doc'], (state) => {
      const marker = state.field(field);
      const line = marker && lineNumbered(state.doc, marker.number);
      return Decoration.set(line ? Decoration.line({ class: `line-${marker.kind}` }).range(line.from) : []);
    }),
});

/** From the fault to the end of its word. One at the end of a line is given the last character. */
function diagnosticOf(doc: Text, { line = 1, column = 1, message }: Fault): Diagnostic {
  const { from, text } = doc.line(clamp(line, 1, doc.lines));
  const start = clamp(column - 1, 0, Math.max(0, text.trimEnd().length - 1));
  const [word = ''] = /^\s*(?:[\w$]+|.)/.exec(text.slice(start)) ?? [];
  return { from: from + start, to: from + start + word.length, severity: 'error', message };
}

export class Code {
  readonly #view: EditorView;
  #isFollowing = false;

  constructor({ language, text, changed, run }: CodeSetup) {
    const runs = (): boolean => {
      run();
      return true;
    };
    const extensions = [
      history(),
      keymap.of([{ key: 'Mod-Enter', run: runs }, ...defaultKeymap, ...historyKeymap]),
      placeholder('10 PRINT "HELLO"'),
      colouring(language),
      markerField,
      EditorView.lineWrapping,
      // With a control character in it, the listing would be taken for a binary file.
      EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/[^\P{Cc}\s]/gu, '')),
      EditorView.contentAttributes.of({ 'aria-label': 'Listing', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isFollowing) changed(state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ state: EditorState.create({ doc: text, extensions }) });
    onEnd(() => this.#view.destroy());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  focus(): void {
    this.#view.focus();
  }

  /** Takes a text that was changed elsewhere. Only what differs is replaced, so the cursor stays, and Undo undoes it. */
  follow(text: string): void {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    let [from, fromEnd] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (from + fromEnd < shorter && old.at(-1 - fromEnd) === text.at(-1 - fromEnd)) fromEnd++;
    const changes = { from, to: old.length - fromEnd, insert: text.slice(from, text.length - fromEnd) };
    this.#isFollowing = true;
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
    this.#isFollowing = false;
  }

  insert(text: string): void {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { scrollIntoView: true, userEvent: 'input' });
  }

  undo(): void {
    undo(this.#view);
  }

  showFaults(faults: readonly Fault[]): void {
    const { state } = this.#view;
    const placed = faults.filter(({ line }) => line !== undefined);
    this.#view.dispatch(
      setDiagnostics(
        state,
        placed.map((fault) => diagnosticOf(state.doc, fault)),
      ),
    );
  }

  /** The number in the program of the line that has a fault. */
  numberAt({ line = 0 }: Fault): number | undefined {
    const { doc } = this.#view.state;
    return line >= 1 && line <= doc.lines ? numberOf(doc.line(line).text) : undefined;
  }

  goToFault(fault: Fault): void {
    this.#goTo(diagnosticOf(this.#view.state.doc, fault).from);
  }

  goToLine(number: number): void {
    const line = lineNumbered(this.#view.state.doc, number);
    if (line) this.#goTo(line.to);
  }

  mark(marker: Marker | undefined, scrollsToIt: boolean): void {
    const line = marker && scrollsToIt && lineNumbered(this.#view.state.doc, marker.number);
    const scroll = line ? [EditorView.scrollIntoView(line.from, { yMargin: 40 })] : [];
    this.#view.dispatch({ effects: [setMarker.of(marker), ...scroll] });
  }

  #goTo(anchor: number): void {
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 40 }) });
  }
}
