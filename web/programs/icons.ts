// The icons that only programs need, as paths for `drawing`.

export const PROGRAM_ICONS = {
  listing: 'M4 6.5h2.5m3 0H20M4 12h2.5m3 0H17M4 17.5h2.5m3 0H19',
  again: 'M5 12a7 7 0 1 0 2.2-5.1L4.5 9.5M4.5 5v4.5H9',
  undo: 'M8.5 5.5l-4 4 4 4M4.5 9.5H15a4.5 4.5 0 0 1 0 9h-4',
  graphics:
    'M4.5 4.5h15v15h-15zM12 4.5v15M4.5 12h15M4.5 8.5l4-4M5 12l7-7M8.5 12 12 8.5M12 15.5l3.5-3.5M12 19l7-7M15.5 19.5l4-4',
  variables: 'M3.5 8l6.5 8.5M10 8l-6.5 8.5M14 10.5h6.5M14 14h6.5',
  bin: 'M5 7h14M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5M10.3 10.5v5.5M13.7 10.5v5.5',
} as const;
