// What the teacher says, and the button that asks it for more.
import type { Button } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import { GAP, sizeOf } from '../../rules/board.ts';
import type { Teacher, Teaching } from '../../state/teacher.ts';
import { teachText } from '../../text/teach.ts';
import { framesOf } from './marks.ts';
import './advice.css';

/** An arrow key names the way that a tile goes, which is against the gap's. */
function keysOf({ tiles, path }: Teaching): string[] {
  const cells = [tiles.indexOf(GAP), ...path];
  return path.map((cell, step) => {
    const way = cell - cells[step];
    if (Math.abs(way) === 1) return way > 0 ? '←' : '→';
    return way > 0 ? '↑' : '↓';
  });
}

/** One sentence. A screen reader is also told what the marks on the board show. */
export function advice(teaching: Teaching): unknown {
  const t = teachText.value;
  const {
    tiles, goal, strayed, path, help,
  } = teaching;
  const [size, target] = [sizeOf(tiles), framesOf(teaching)[0].cell];
  const isPointing = help === 'pointing';
  return html`${strayed ? html`<b>${t.strayed[strayed]}</b> ` : nothing}${t.goal(goal)}
    <span class="unseen">
      ${t.target(Math.floor(target / size) + 1, (target % size) + 1)}
      ${isPointing ? t.path(path.map((cell) => tiles[cell])) : nothing}
    </span>
    ${isPointing ? html`
      <span class="path-keys" aria-hidden="true">${t.keys}<br>${keysOf(teaching).map((key) => html`<kbd>${key}</kbd> `)}</span>` : nothing}`;
}

export function helpButton({ teaching, helpMore }: Teacher): Button | undefined {
  const help = teaching.value?.help;
  return help && { label: teachText.value.help[help], onClick: helpMore };
}
