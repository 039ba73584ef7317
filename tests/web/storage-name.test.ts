import { expect, test } from 'vitest';
import { storageName } from '../../web/page/storage-name.ts';

// Players' saves are found by these names, so they can never change.
test.for([
  ['https://ann.example/a/', 'inkey /a/'],
  ['https://ann.example/a/index.html?x#/y', 'inkey /a/'],
  ['https://ann.example/', 'inkey /'],
  ['https://ann.example/a.html', 'inkey /a'],
  ['https://ann.example/a', 'inkey /a'],
  ['https://ann.example/reindex.html', 'inkey /reindex'],
  ['file:///C:/My Games/a.html', 'inkey /C:/My%20Games/a'],
  ['https://html-classic.itch.zone/html/123/index.html', 'inkey Cat%2FMouse'],
  ['https://html-classic.itch.zone/html/456-78/index.html', 'inkey Cat%2FMouse'],
])('a site at %s keeps its saves in "%s"', ([address, name]) => {
  expect(storageName(new URL(address), 'Cat/Mouse')).toBe(name);
});
