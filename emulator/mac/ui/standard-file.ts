// The standard Open and Save dialogs, to System 6's layout.

import type { Box } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { Toolbox } from '../toolbox.ts';
import { type Entry, LONGEST_NAME } from '../volume.ts';
import type { PushButton } from './buttons.ts';
import { dialogArea, runAlert, runDialog } from './dialog.ts';
import { label, paintDottedRule, quoted, within } from './draw.ts';
import { FileBrowser } from './file-browser.ts';
import { TextField } from './text-field.ts';

export interface OpenRequest {
  /** The file that is selected at first. Without one, the dialog starts in the inbox. */
  readonly select?: Entry | undefined;
  /** A word or a number to show beside a file's name. */
  noteOf?(file: Entry): string | undefined;
}

export interface SaveRequest {
  readonly prompt: string;
  readonly name: string;
  /** With its dot. It is added to a name that lacks it. */
  readonly extension?: string;
}

/** The machine has one disk, and it does not come out. */
function driveButtons(eject: Box, drive: Box): PushButton<never>[] {
  return [
    { label: 'Eject', box: eject, enabled: false, choose: () => {} },
    { label: 'Drive', box: drive, enabled: false, choose: () => {} },
  ];
}

export function* runOpenDialog(toolbox: Toolbox, { select, noteOf }: OpenRequest = {}): Program<Entry | undefined> {
  const area = dialogArea(348, 200);
  const buttonAt = (y: number): Box => within(area, 256, y, 80, 18);
  const browser = new FileBrowser(toolbox, {
    list: within(area, 12, 39, 234, 146),
    diskName: within(area, 247, 39, 100, 20),
    choosing: true,
    rowOf: (file) => ({ note: noteOf?.(file) }),
  });
  browser.go(select?.folder ?? toolbox.volume.inbox, select);

  function open(): Entry | undefined {
    const entry = browser.selected;
    if (entry?.kind !== 'folder') return entry;
    browser.go(entry.path);
    return undefined;
  }

  const chosen = yield* runDialog<Entry | false>(toolbox, {
    area,
    view: () => [
      ...browser.nodes<Entry>(open),
      { box: area, paint: (surface) => paintDottedRule(surface, area.x + 252, area.y + 124, 88) },
    ],
    buttons: () => [
      ...driveButtons(buttonAt(68), buttonAt(93)),
      { label: 'Open', box: buttonAt(138), key: 'Enter', ringed: false, enabled: !!browser.selected, choose: open },
      { label: 'Cancel', box: buttonAt(163), key: 'Escape', choose: () => false },
    ],
    key: (key) => (key === 'Left' || key === 'Cmd+Up' ? browser.goUp() : browser.list.key(key)),
    dropped: (file) => browser.go(file.folder, file),
    actions: () => [
      { label: 'Up', key: 'Up' },
      { label: 'Down', key: 'Down' },
    ],
    describe: () => [
      'Open a file. Up and Down select, Enter opens, Left leaves the folder and Escape cancels.',
      browser.list.describe(),
    ],
  });
  return chosen || undefined;
}

/** Gives the file to write, which the player has agreed to replace if it exists. */
export function* runSaveDialog(toolbox: Toolbox, request: SaveRequest): Program<Entry | undefined> {
  const area = dialogArea(304, 184);
  const buttonAt = (y: number): Box => within(area, 218, y, 70, 18);
  const browser = new FileBrowser(toolbox, {
    list: within(area, 14, 29, 183, 98),
    diskName: within(area, 200, 29, 104, 20),
    choosing: false,
    rowOf: () => ({ dimmed: true }),
  });
  const field = new TextField(
    toolbox,
    { width: 177, maxLength: LONGEST_NAME, accepts: (character) => !':/'.includes(character) },
    request.name.replace(/[:/]/g, '-').slice(0, LONGEST_NAME),
  );
  browser.go(toolbox.volume.inbox);

  function enterFolder(): void {
    if (browser.selected?.kind === 'folder') browser.go(browser.selected.path);
  }

  function* save(): Program<Entry | undefined> {
    const { extension = '' } = request;
    const typed = field.text.trim();
    const name = typed.toLowerCase().endsWith(extension.toLowerCase()) ? typed : typed + extension;
    const old = browser.entries.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
    if (!old) return toolbox.volume.place(browser.folder, name);
    if (old.locked) {
      const what = old.kind === 'folder' ? 'a folder' : 'locked';
      yield* runAlert(toolbox, { kind: 'stop', text: `${quoted(old.name)} is ${what}. Please use another name.` });
      return undefined;
    }
    const text = `Replace the existing ${quoted(old.name)}?`;
    const answer = yield* runAlert(toolbox, { kind: 'caution', text, buttons: ['Replace', 'Cancel'] });
    return answer === 'Replace' ? old : undefined;
  }

  const chosen = yield* runDialog<Entry | false>(toolbox, {
    area,
    view: (active) => [
      ...browser.nodes<never>(enterFolder),
      label(within(area, 14, 136, 183, 16), request.prompt),
      field.node(within(area, 17, 157, 177, 16), active),
    ],
    buttons: () => [
      ...driveButtons(buttonAt(56), buttonAt(82)),
      { label: 'Save', box: buttonAt(132), key: 'Enter', ringed: false, enabled: /\S/.test(field.text), choose: save },
      { label: 'Cancel', box: buttonAt(158), key: 'Escape', choose: () => false },
    ],
    key: (key) => field.key(key),
    dropped: () => browser.go(browser.folder),
    describe: () => ['Type a name. Enter saves and Escape cancels.'],
  });
  return chosen || undefined;
}
