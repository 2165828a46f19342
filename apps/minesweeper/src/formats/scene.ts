// A drill's position as it is saved: rows joined by `/`, where `.` is an open cell, `#` a covered
// safe one, `*` a mine and `F` a flagged mine.
import { countClues } from '../rules/grid.ts';
import { isPlayableSize } from '../rules/level.ts';
import { LARGEST_SIDE, type LessonScene } from '../solver/school/scene.ts';

export function formatScene({
  width, cells, layout, flags,
}: LessonScene): string {
  return cells.map((shown, cell) => {
    const mine = flags.includes(cell) ? 'F' : '*';
    const safe = shown < 0 ? '#' : '.';
    return (cell > 0 && cell % width === 0 ? '/' : '') + (layout[cell] ? mine : safe);
  }).join('');
}

export function parseScene(text: string): LessonScene | undefined {
  const rows = text.split('/');
  const size = { width: rows[0].length, height: rows.length };
  const isGrid = rows.every((row) => row.length === size.width && /^[.#*F]+$/.test(row));
  const isSmall = Math.max(size.width, size.height) <= LARGEST_SIDE;
  if (!isGrid || !isSmall || !isPlayableSize(size)) return undefined;
  const signs = rows.join('').split('');
  const layout = signs.map((sign) => Number(sign === '*' || sign === 'F'));
  const clues = countClues(size, layout);
  // Without a covered safe cell there is nothing to ask.
  return !text.includes('#') ? undefined : {
    ...size,
    layout,
    mines: layout.filter(Boolean).length,
    cells: signs.map((sign, cell) => (sign === '.' ? clues[cell] : -1)),
    flags: [...signs.keys()].filter((cell) => signs[cell] === 'F'),
  };
}
