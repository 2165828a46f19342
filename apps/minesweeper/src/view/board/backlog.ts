// Thousands of cells that change out of sight would hold up the frame that the player waits for.
// So they are drawn after it, a slice at a time.

const SLICE = 2000;

/** Gives the function that draws some cells: those in sight at once, and the rest soon. */
export function withBacklog(
  draw: (cell: number) => void,
  inSight: (cells: readonly number[]) => number[],
): (cells: readonly number[]) => void {
  const backlog: number[] = [];

  function drawSlice(): void {
    backlog.splice(0, SLICE).forEach(draw);
    if (backlog.length > 0) setTimeout(drawSlice);
  }

  return (cells) => {
    const now = cells.length > SLICE ? inSight(cells) : cells;
    now.forEach(draw);
    if (now.length === cells.length) return;
    backlog.push(...cells);
    requestAnimationFrame(() => requestAnimationFrame(drawSlice));
  };
}
