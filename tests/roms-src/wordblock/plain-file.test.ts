import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../emulator/errors.ts';
import { decodeAs } from '../../../emulator/text/encoding.ts';
import { readPlainFile } from '../../../roms-src/wordblock/file/plain-file.ts';

function bytesIn(encoding, text) {
  const table = decodeAs(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    encoding,
  );
  return Uint8Array.from(text, (character) => table.indexOf(character));
}

const TEXTS = [
  'A café by the harbour.',
  'Don’t look down.',
  'The dogs’ dinner.',
  '“Hello,” she said.',
  'He said ‘never’ twice.',
  'Wait – what?',
  'Nothing—not even rain—stopped play.',
  'And then…',
  'A naïve plan.',
  'Zoë and Noël',
  'Mañana, señor.',
  '¿Qué día es hoy?',
  'Una canción más.',
  'Grüße aus Köln',
  'Über allen Gipfeln',
  'Une école à Paris',
  'Émile est là.',
  'C’est l’été.',
  'Garçon, la crème brûlée!',
  'São Paulo',
  'Smørrebrød på bordet',
  'It was 30° in the shade.',
  'It costs €5.',
  'CAFÉ OPEN',
  'From 1914–18.',
];

test.each(['macintosh', 'windows-1252'])('tells %s by how it reads', (encoding) => {
  const read = TEXTS.map((text) => readPlainFile(bytesIn(encoding, text), 'note'));
  expect(read).toEqual(TEXTS.map((text) => ({ text, encoding, guessed: true })));
});

test('reads UTF-8 and UTF-16, with or without a BOM, and guesses nothing', () => {
  for (const text of [TEXTS[0], `\uFEFF${TEXTS[0]}`]) {
    for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
      expect(readPlainFile(bytes, 'note')).toMatchObject({ text: TEXTS[0], guessed: false });
    }
  }
});

test('obeys a stated encoding, or says that the bytes are not in it', () => {
  const bytes = bytesIn('windows-1252', 'café');
  expect(readPlainFile(bytes, 'note', 'macintosh').text).toBe('cafÈ');
  expect(() => readPlainFile(bytes, 'note', 'utf-8')).toThrow('note: this file is not valid UTF-8');
});

test('any bytes give a text or a clear error', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        expect(readPlainFile(bytes, 'note').text).toBeTypeOf('string');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});
