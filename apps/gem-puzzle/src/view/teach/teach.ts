// The teacher's words, the button that asks for more help, and the card of «Научи меня».
import { button, iconButton, type Button } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import { GAP, sizeOf } from '../../rules/board.ts';
import type { GameTeacher, Instruction, Teacher } from '../../state/teacher.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { framesOf } from './marks.ts';
import './teach.css';

/** An arrow key names the way that a tile goes, which is against the gap's. */
function keysOf({ tiles, path }: Instruction): string[] {
  const cells = [tiles.indexOf(GAP), ...path];
  return path.map((cell, step) => {
    const way = cell - cells[step];
    if (Math.abs(way) === 1) return way > 0 ? '←' : '→';
    return way > 0 ? '↑' : '↓';
  });
}

/** One sentence. A screen reader is also told what the marks on the board show. */
export function advice(instruction: Instruction): unknown {
  const t = moreText.value.teach;
  const {
    tiles, goal, strayed, path, help,
  } = instruction;
  const [size, target] = [sizeOf(tiles), framesOf(instruction)[0].cell];
  const isPointing = help === 'path';
  return html`${strayed ? html`<b>${t.strayed[strayed]}</b> ` : nothing}${t.goal(goal)}
    <span class="unseen">
      ${t.target(Math.floor(target / size) + 1, (target % size) + 1)}
      ${isPointing ? t.path(path.map((cell) => tiles[cell])) : nothing}
    </span>
    ${isPointing ? html`
      <span class="path-keys" aria-hidden="true">${t.keys}<br>${keysOf(instruction).map((key) => html`<kbd>${key}</kbd> `)}</span>` : nothing}`;
}

export function helpButton({ instruction, helpMore }: Teacher): Button | undefined {
  const help = instruction.value?.help;
  return help && { label: moreText.value.teach.help[help], onClick: helpMore };
}

export function teachCard(
  { currentGame, page }: Pick<App, 'currentGame' | 'page'>,
  { teacher: { value: teacher }, stop }: GameTeacher,
  preview: unknown,
): unknown {
  if (!teacher) return nothing;
  const isWide = page.viewport.layout.value === 'wide';
  const [instruction, help] = [teacher.instruction.value, helpButton(teacher)];
  if (!instruction || !help) return nothing;
  return html`
    <section class="teach" aria-label=${moreText.value.teach.title}>
      <div class="teach-says"><p role="status" aria-atomic="false">${advice(instruction)}</p></div>
      <div class="row tools">
        ${iconButton({
          icon: 'undo', label: text.value.undo, disabled: !currentGame.state.value.undo, onClick: () => currentGame.play('undo'),
        })}
        ${button({ ...help, look: 'teach-more lead-on', disabled: currentGame.paused.value })}
        ${isWide ? nothing : preview}
        ${iconButton({ icon: 'close', label: moreText.value.teach.leave, onClick: stop })}
      </div>
      ${isWide ? preview : nothing}
    </section>`;
}
