// The icons printed beside and below the Psion's display. They are only print: the pen's position does the rest.

import { div, drawing } from '../page/dom.ts';

const LENS = 'M6 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M7.8 14.5 3.5 20M9 10h6';

const SIDEBAR: Readonly<Record<string, string>> = {
  Menu: 'M6 2h12v13H6zM6 5h12M8.5 8h7M8.5 10.2h7M8.5 12.4h4M10 17.5v5l4.5-2.5z',
  Clipboard:
    'M12 8h9v12h-9zM15 8V5h8v12h-2M3 3l5 12M9 3 4 15M1.5 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0M6.5 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  Infrared: 'M7 13h10v6H7zM7 19l-2 3h14l-2-3M9.5 10a4 4 0 0 1 5 0M7.5 7.3a7.5 7.5 0 0 1 9 0M5.5 4.6a11 11 0 0 1 13 0',
  'Zoom in': `${LENS}M12 7v6M11 20.5h6M12 23h4`,
  'Zoom out': `${LENS}M12.5 1h3`,
};

const PROGRAMS: Readonly<Record<string, string>> = {
  System: 'M3 5h7l2 2.5h9V20H3zM3 10.5h18',
  Word: 'M5 3h10l4 4v14H5zM15 3v4h4M8 11h8M8 14h8M8 17h5',
  Sheet: 'M3 4h18v16H3zM3 8h18M3 12h18M3 16h18M9 4v16M15 4v16',
  Data: 'M3 10h18v10H3zM5 10V7h14v3M7 7V4h10v3M9.5 14h5',
  Agenda: 'M12 6 3 4v14l9 2 9-2V4zM12 6v14M5.5 9l4 1M5.5 13l4 1M14.5 10l4-1',
  Time: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 6.5V12l4 2.5',
  Calc: 'M5 3h14v18H5zM8 6h8v3H8zM8 13h1m2.5 0h1m2.5 0h1M8 17h1m2.5 0h1m2.5 0h1',
  Sketch: 'M3 20c4-7 5 2 9-2M11 15l1-4 7-7 3 3-7 7z',
  Extras: 'M3 13h8v8H3zM13 13h8v8h-8zM8 3h8v8H8z',
};

function printed(icons: Readonly<Record<string, string>>): HTMLElement[] {
  return Object.entries(icons).map(([name, path]) => {
    const cell = div('printed', drawing(path));
    cell.title = name;
    return cell;
  });
}

export function sidebar(): HTMLElement {
  return div('sidebar', ...printed(SIDEBAR));
}

export function programBar(): HTMLElement {
  return div('program-bar', ...printed(PROGRAMS));
}
