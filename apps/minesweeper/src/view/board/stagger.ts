// The browser styles and paints rows far beyond the window. After a change of thousands of cells
// that would hold up the frame that the player waits for, so those rows join a few at a time.

const ROWS_PER_FRAME = 5;

export function stagger(rows: HTMLElement[]): void {
  function release(): void {
    for (const row of rows.splice(0, ROWS_PER_FRAME)) row.style.contentVisibility = '';
    if (rows.length > 0) requestAnimationFrame(release);
  }
  for (const row of rows) row.style.contentVisibility = 'hidden';
  requestAnimationFrame(() => requestAnimationFrame(release));
}
