// What twelve phones and tablets leave for a page, in CSS pixels, once the browser's own bars are taken off.

export const VIEWPORTS = [
  [320, 568],
  [375, 553],
  [360, 640],
  [390, 664],
  [390, 720],
  [412, 786],
  [820, 1106],
  [568, 320],
  [592, 336],
  [750, 342],
  [863, 360],
  [1180, 746],
].map(([width, height]) => ({ width, height, name: `${width}x${height}` }));
