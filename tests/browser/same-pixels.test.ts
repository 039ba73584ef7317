// A run depends on its tape alone: not on the engine, the time zone or the locale.

import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { everyPicture } from '../support/every-picture.ts';
import { inBrowser, newProfile } from './support/index.ts';

// Turkish has its own capital I, Arabic its own digits, and these zones are a day apart.
const PLACES = [
  ['tr-TR', 'Pacific/Kiritimati'],
  ['ar-EG', 'Pacific/Pago_Pago'],
];
const WHERE_AM_I = '(({ locale, timeZone }) => [locale, timeZone])(Intl.DateTimeFormat().resolvedOptions())';

let script: string;
let expected: string[];

beforeAll(async () => {
  const pictures = await everyPicture();
  script = `${pictures.code}; ${pictures.call}.then((lines) => ({ place: ${WHERE_AM_I}, lines }))`;
  expected = pictures.expected;
});

test.each(PLACES)('Node in %s and %s draws every tape as it does here', (locale, zone) => {
  const env = { ...process.env, TZ: zone, LC_ALL: `${locale.replace('-', '_')}.UTF-8` };
  const input = `${script}.then((result) => console.log(JSON.stringify(result)))`;
  const output = execFileSync(process.execPath, ['-'], { env, input, encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual({ place: [locale, zone], lines: expected });
});

inBrowser('Chromium', () => {
  test.each(PLACES)('in %s and %s draws every tape as Node does', async (locale, timezoneId) => {
    const page = await (await newProfile({ context: { locale, timezoneId } })).context.newPage();
    expect(await page.evaluate(script)).toEqual({ place: [locale, timezoneId], lines: expected });
  });
});
