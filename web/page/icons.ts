// The page's icons, as paths for `drawing`.

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';
const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3 20.5 20.5M7.5 10.5h6';

export const ICONS = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  away: 'M10 6H5v13h13v-5M14 5h5v5M19 5l-8 8',
  mark: 'M7 4h10v16l-5-4-5 4z',
  share:
    'M10.5 13.5a3.5 3.5 0 0 0 5 0l3.5-3.5a3.5 3.5 0 0 0-5-5l-1 1M13.5 10.5a3.5 3.5 0 0 0-5 0L5 14a3.5 3.5 0 0 0 5 5l1-1',
  save: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
  open: 'M12 5l7 8.5H5zM5 18.5h14',
  picture: 'M3.5 7.5h4L9 5h6l1.5 2.5h4V19h-17zM8.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0',
  disk: 'M4.5 4.5h12l3 3v12h-15zM8.5 4.5V9h6V4.5M8 19.5v-6h8v6',
  tapes: 'M3 8h18v11H3zM5.5 5h13M7 13a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M14 13a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0',
  close: 'M6.5 6.5l11 11m0-11-11 11',
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  windowed: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  terminal: 'M3 5h18v14H3zM7 9.5l3 2.5-3 2.5M12.5 15H17',
  options: 'M4 7.5h9m4 0h3M4 16.5h3m4 0h9M13 7.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 16.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  theme: 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 4v16M12 8l3-3M12 12l5.5-5.5M12 16l7.3-7.3M12 20l8-8',
  lamp: 'M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 1 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4',
  zoomIn: `${LENS}M10.5 7.5v6`,
  keys: 'M2.5 6.5h19v11h-19zM6 10h.5m3.3 0h.5m3.4 0h.5m3.3 0h.5M8 14h8',
  help: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2.2M12 16.5v.2',
  more: 'M5 12a.7.7 0 1 0 0-.1M11.3 12a.7.7 0 1 0 0-.1M17.6 12a.7.7 0 1 0 0-.1',
  screen: 'M3 5h18v12H3zM8 20h8',
  start: 'M6 6v12M18 6.5v11L9 12z',
  stepBack: 'M18 6v12M14 7v10l-8-5z',
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z',
  step: 'M6 6v12M10 7v10l8-5z',
  end: 'M18 6v12M6 6.5v11l9-5.5z',
} as const;
