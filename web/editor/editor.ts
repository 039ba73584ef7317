// The listing editor: its tools, the listing, a drawer for the graphics or the variables, and a line on how things stand.

import { computed, signal, untracked } from '@preact/signals-core';
import { type Fault, stemOf, textIn, toBytes } from '../../emulator/host.ts';
import { openDialog } from '../dialogs/dialog.ts';
import { isApple } from '../input/keys.ts';
import { button, div, drawing, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { namedTool } from '../page/named-tool.ts';
import { attempt, notify } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import { after, computedData, watch } from '../page/parts.ts';
import type { GameRequest } from '../page/routes.ts';
import type { PlayArea } from '../player/play-area.ts';
import type { Playback } from '../player/playback.ts';
import type { ListingDraft } from '../programs/draft.ts';
import { PROGRAM_ICONS } from '../programs/icons.ts';
import { programsOf, setEditorOpen } from '../programs/kinds.ts';
import { requestOfNew, runAgain, titleIn } from '../programs/running.ts';
import { programRows, sendableListing } from '../programs/sending.ts';
import { Code, type Marker } from './code.ts';
import { watchMachine } from './machine-watch.ts';
import { palette } from './palette.ts';
import { type Findings, statusLine } from './status.ts';
import { variablesPanel } from './variables.ts';
import './editor.css';

interface EditorSetup {
  readonly playback: Playback;
  readonly shell: Shell;
  readonly area: PlayArea;
  readonly draft: ListingDraft;
  isShown(): boolean;
  /** Whether the editor has to close for a program to be played. */
  isCramped(): boolean;
  close(): void;
}

const AFTER_TYPING_MS = 300;
const NO_LINES: Fault = { message: 'each line starts with its number, as in 10 PRINT "HELLO"' };

function checked({ language, text }: ListingDraft): Findings {
  const reading = language.read(toBytes(text));
  if (reading.source?.lineCount) return { faults: [], machineCodeLine: reading.source.machineCodeLines[0] };
  return { faults: reading.source || reading.isForeign ? [NO_LINES] : reading.faults };
}

/** Goes to a new program of the player's, with its editor open if there is room. */
function goTo({ shell, isCramped }: EditorSetup, request: GameRequest): Promise<void> {
  setEditorOpen(request.rom, !isCramped());
  return shell.play(request);
}

/** A listing of the player's is changed in place. Any other program stays as it is, and the listing becomes a new one. */
async function runDraft(setup: EditorSetup): Promise<void> {
  const { playback, draft } = setup;
  const { program, language } = draft;
  if (program && !draft.isEdited && draft.isRunnable) return runAgain(playback);
  if (program && !program.listing && textIn(program.source.content) !== undefined) {
    await programsOf(program.base).replace(program, toBytes(draft.text));
    draft.settle();
    return runAgain(playback);
  }
  const stem = program ? `${program.rom.title} (edited)` : titleIn(draft.text);
  const unlisted = program ? (language.read(program.source.content).source?.unlisted ?? []) : [];
  const request = await requestOfNew(playback, stem + language.writes[0], draft.text);
  // What was typed now belongs to the new program, so this one's listing and its machine both go back to how they were.
  if (playback.session.mode === 'own' && playback.deck.inspect()?.typedLines?.().length) await runAgain(playback);
  draft.settle();
  await goTo(setup, request);
  if (unlisted.length > 0) notify(`This copy is only the listing. The original keeps ${unlisted.join(' and ')}.`);
}

function share({ playback, draft }: EditorSetup): void {
  const { rom } = playback.session;
  const { program, language, text, isEdited } = draft;
  const sendable = program && !isEdited ? { ...program.source, rom, language } : sendableListing(rom, language, text);
  openDialog(`Share ${stemOf(sendable.file)}`, (dialog) => programRows(dialog, sendable), { class: 'narrow' });
}

export function listingEditor(setup: EditorSetup): { element: HTMLElement; focus(): void } {
  const { playback, area, draft, isShown, isCramped } = setup;
  const { language } = draft;
  const code = new Code({ language, text: draft.text, changed: (text) => (draft.text = text), run });
  const { inspection, holdsAnother } = watchMachine(playback, draft, isShown);
  const findings = signal<Findings>({ faults: [] });
  const drawer = signal<'graphics' | 'variables'>();
  let isStarting = false;

  function check(): void {
    findings.value = checked(draft);
    code.showFaults(findings.value.faults);
  }

  function close(): void {
    setup.close();
    area.focus();
  }

  async function run(): Promise<void> {
    check();
    const [fault] = findings.value.faults;
    // A machine's own file runs even with a line that does not parse, until it gets there.
    if (fault && (draft.isEdited || !draft.isRunnable)) {
      code.goToFault(fault);
      return code.focus();
    }
    if (isStarting) return;
    isStarting = true;
    if (isCramped()) setup.close();
    area.focus();
    scrollTo(0, 0);
    await attempt('The program did not start.', () => runDraft(setup));
    isStarting = false;
  }

  function openMachinesProgram(): Promise<void> {
    const text = inspection.value?.listing() ?? '';
    return attempt('That did not open.', async () =>
      goTo(setup, await requestOfNew(playback, titleIn(text) + language.writes[0], text)),
    );
  }

  watch(() => {
    const { text } = draft;
    untracked(() => code.follow(text));
    after(AFTER_TYPING_MS, check);
  });
  check();

  const marker = computedData((): Marker | undefined => {
    const { line = 0, stop } = inspection.value ?? {};
    if (line === 0 || holdsAnother.value) return undefined;
    if (stop) return { number: line, kind: stop.isFault ? 'failed' : 'stopped' };
    return playback.paused || drawer.value === 'variables' ? { number: line, kind: 'running' } : undefined;
  });
  const isStill = computed(() => marker.value?.kind !== 'running' || playback.paused);
  watch(() => isShown() && code.mark(marker.value, isStill.value && !code.hasFocus));

  const drawerTool = (label: string, name: 'graphics' | 'variables'): HTMLElement =>
    namedTool(label, PROGRAM_ICONS[name], () => (drawer.value = drawer.value === name ? undefined : name), {
      'aria-pressed': () => drawer.value === name,
    });
  const tools = div(
    'editor-tools',
    button([drawing(ICONS.play), 'Run'], run, {
      class: 'button primary run',
      title: `${isApple() ? 'Cmd' : 'Ctrl'}+Enter`,
    }),
    iconButton('Undo', PROGRAM_ICONS.undo, () => code.undo()),
    drawerTool('Graphics', 'graphics'),
    drawerTool('Variables', 'variables'),
    namedTool('Share', ICONS.share, () => share(setup), {
      'aria-label': 'Share or download',
      disabled: () => draft.text === '',
    }),
    iconButton('Close the listing', ICONS.close, close),
  );
  // The listing keeps the focus, and a phone its keyboard.
  tools.addEventListener('mousedown', (event) => code.hasFocus && event.preventDefault());
  function drawerContent(): HTMLElement[] {
    const open = isShown() && drawer.value;
    if (open === 'graphics') return [palette(language.graphics, (text) => code.insert(text))];
    return open ? [untracked(() => variablesPanel(playback, () => inspection.value))] : [];
  }

  const element = h(
    'section',
    { class: 'editor', 'aria-label': 'Editor', tabindex: -1, hidden: () => !isShown() },
    tools,
    code.element,
    statusLine({ draft, code, findings, inspection, holdsAnother, openMachinesProgram }),
    drawerContent,
  );
  // The page would hand the focus back to the machine after a click.
  element.addEventListener('click', (event) => event.stopPropagation());
  return { element, focus: () => code.focus() };
}
