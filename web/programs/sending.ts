// Sends a program on: as a link that carries it, or as a file for an editor, another emulator or a real machine.

import {
  type Deck,
  type Language,
  type ProgramFile,
  programIn,
  type Rom,
  shareLink,
  stemOf,
  textIn,
  toBytes,
} from '../../emulator/host.ts';
import { type Dialog, row } from '../dialogs/dialog.ts';
import { addressOf, copyButton, copyField, shareSheetButton, TOO_LONG } from '../dialogs/sending.ts';
import { PRIMARY } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { takesPrograms } from './kinds.ts';
import { titleIn } from './running.ts';

export interface Sendable extends ProgramFile {
  readonly rom: Rom;
  readonly language: Language;
}

/** A listing, under the name of the program that the ROM has in it, or else a name of its own. */
export function sendableListing(rom: Rom, language: Language, text: string): Sendable {
  const file = programIn(rom)?.source.file;
  return { rom, language, file: (file ? stemOf(file) : titleIn(text)) + language.writes[0], content: toBytes(text) };
}

/** The program that a deck is running: its file, or what is in memory if it was typed at the prompt. */
export async function sendableIn(deck: Deck, rom: Rom): Promise<Sendable | undefined> {
  const language = takesPrograms(rom) && !deck.failure ? await rom.language?.load() : undefined;
  const inspection = language && deck.inspect();
  if (!language || !inspection) return undefined;
  const file = deck.header.options.open ?? '';
  const content = deck.header.files.get(file);
  if (content && !inspection.typedLines?.().length) return { rom, language, file, content };
  const listing = inspection.listing();
  return listing ? sendableListing(rom, language, listing) : undefined;
}

export function linkOf({ rom, file, content }: Sendable): ReturnType<typeof shareLink> {
  return shareLink(rom, { label: file, options: { open: file }, files: { [file]: content } });
}

/** A listing goes as it was typed, with its comments. Nothing else can be made of one that has faults. */
export function downloadButton(dialog: Dialog, { language, file, content }: Sendable, extension: string): HTMLElement {
  const { source } = language.read(content);
  const isAsTyped = extension === language.writes[0] && textIn(content) !== undefined;
  const save = (): void =>
    download(stemOf(file) + extension, isAsTyped ? content : (source?.write(extension, stemOf(file)) ?? ''));
  return dialog.button(`Download ${extension}`, save, { disabled: !isAsTyped && !source });
}

function linkRow(dialog: Dialog, program: Sendable): HTMLElement {
  const url = addressOf(linkOf(program));
  if (!url) return row('The program', TOO_LONG);
  const field = copyField('Link to the program', url);
  const about = 'The link holds all of it, and none of your play. Whoever opens it can run, read and change it.';
  const copy = copyButton(dialog, 'Copy link', url, field, PRIMARY);
  return row('The program', about, field, copy, shareSheetButton(dialog, { url }));
}

export function programRows(dialog: Dialog, program: Sendable): HTMLElement[] {
  const { language, content } = program;
  const [listing, own] = language.writes;
  const { source } = language.read(content);
  const left = source?.unlisted.length ? ` It leaves out ${source.unlisted.join(' and ')}.` : '';
  const real = source ? `A ${own} loads on a real machine.` : `Mend its faults to make a ${own}.`;
  const buttons = language.writes.map((extension) => downloadButton(dialog, program, extension));
  return [
    linkRow(dialog, program),
    row('As a file', `A ${listing} is the listing, as text.${left} ${real}`, ...buttons),
  ];
}
