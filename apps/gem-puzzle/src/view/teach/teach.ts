// The teacher's words, the button that asks for more help, and the card of «Научи меня».
import { button, iconButton, type Button } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import { GAP, sizeOf } from '../../rules/board.ts';
import type { GameTeacher, Instruction, Teacher } from '../../state/teacher.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { framesOf } from './marks.ts';
import './teach.css';

/** It follows the two tiles of a pair as they roll in. */
function goalSentence({ tiles, goal }: Instruction): string {
  const t = moreText.value.teach;
  const [frame] = framesOf({ tiles, goal });
  if (goal.kind !== 'roll' && goal.kind !== 'round') return t.goals[goal.kind](goal.stage.tiles);
  if (frame.tile === GAP) return t.clear(goal.kind === 'roll' ? goal.stage.tiles : goal.tiles);
  return frame.tile === goal.tiles[0] ? t.rollFirst(frame.tile) : t.rollSecond(frame.tile);
}

/** What the marks on the board show, for a screen reader. */
export function marksInWords(instruction: Instruction): unknown {
  const t = moreText.value.teach;
  const { tiles, path, help } = instruction;
  const [size, target] = [sizeOf(tiles), framesOf(instruction)[0].cell];
  return html`
    <span class="unseen">
      ${t.target(Math.floor(target / size) + 1, (target % size) + 1)}
      ${help === 'path' ? t.path(path.map((cell) => tiles[cell])) : nothing}
    </span>`;
}

export function advice(instruction: Instruction): unknown {
  const { strayed } = instruction;
  return html`${strayed ? html`<b>${moreText.value.teach.strayed[strayed]}</b> ` : nothing}${goalSentence(instruction)}${marksInWords(instruction)}`;
}

export function helpButton({ instruction, helpMore }: Teacher): Button | undefined {
  const help = instruction.value?.help;
  return help && { label: moreText.value.teach.help[help], onClick: helpMore };
}

export function teachCard(
  { currentGame }: Pick<App, 'currentGame'>,
  { teacher: { value: teacher }, stop }: GameTeacher,
): unknown {
  if (!teacher) return nothing;
  const [instruction, help] = [teacher.instruction.value, helpButton(teacher)];
  if (!instruction || !help) return nothing;
  return html`
    <section class="teach" aria-label=${moreText.value.teach.title}>
      <div class="teach-says"><p role="status" aria-atomic="false">${advice(instruction)}</p></div>
      <div class="row">
        ${iconButton({
          icon: 'undo', label: text.value.undo, disabled: !currentGame.state.value.undo, onClick: () => currentGame.play('undo'),
        })}
        ${button({ ...help, look: 'teach-more lead-on', disabled: currentGame.paused.value })}
        ${iconButton({ icon: 'close', label: moreText.value.teach.leave, onClick: stop })}
      </div>
    </section>`;
}
