// How a game's actions wrap into rows. The layout must know before the buttons are on the page, so their widths come
// from their labels' lengths, and compact.css holds each button to that width.

/** Between buttons and around them. It is also in compact.css. */
const GAP = 4;
const BUTTON = 44;

/** The least width of a button. A long label takes two lines. */
export function actionWidth(label: string): number {
  const letters = Math.max(label.length / 2, ...label.split(' ').map((word) => word.length));
  return Math.max(BUTTON, 8 * Math.ceil(letters) + 12);
}

function rowsOf(labels: readonly string[], width: number, stretch = 1): number {
  let [rows, used] = [1, GAP];
  for (const label of labels) {
    const wanted = actionWidth(label) * stretch + GAP;
    if (used > GAP && used + wanted > width) [rows, used] = [rows + 1, GAP];
    used += wanted;
  }
  return rows;
}

export function actionsHeight(labels: readonly string[] | undefined, width: number): number {
  return labels ? rowsOf(labels, width) * (BUTTON + GAP) + GAP : 0;
}

/** How much to widen every button, so that the rows are about equally full and no more of them are needed. */
export function evenStretch(labels: readonly string[], width: number): number {
  const rows = rowsOf(labels, width);
  let stretch = 1;
  while (rows > 1 && stretch < 2 && rowsOf(labels, width, stretch + 1 / 16) === rows) stretch += 1 / 16;
  return stretch;
}
