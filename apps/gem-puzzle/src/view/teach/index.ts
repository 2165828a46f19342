// «Научи меня» on the play screen: marks on the board, and a card in place of the tools.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { batch } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Teacher } from '../../state/teacher.ts';
import { teachGame } from '../../state/teaching.ts';
import { text } from '../../text/index.ts';
import { teachText } from '../../text/teach.ts';
import type { App } from '../app.ts';
import { advice, helpButton } from './advice.ts';
import { goalMarks } from './marks.ts';
import { drawOverBoard } from './overlay.ts';
import './teach.css';

function card({ session, page }: App, teacher: Teacher, preview: unknown): unknown {
  const isWide = page.viewport.layout.value === 'wide';
  const [teaching, help] = [teacher.teaching.value, helpButton(teacher)];
  if (!teaching || !help) return nothing;
  return html`
    <section class="teach" aria-label=${text.value.teach}>
      <div class="teach-says"><p role="status" aria-atomic="false">${advice(teaching)}</p></div>
      <div class="row tools">
        ${iconButton({
          icon: 'undo', label: text.value.undo, disabled: !session.state.value.undo, onClick: () => session.play('undo'),
        })}
        ${button({ ...help, look: 'teach-more lead-on', disabled: session.paused.value })}
        ${isWide ? nothing : preview}
        ${iconButton({ icon: 'close', label: teachText.value.leave, onClick: teacher.close })}
      </div>
      ${isWide ? preview : nothing}
    </section>`;
}

export function teachMe(app: App): void {
  batch(() => {
    app.teaching.peek()?.stop();
    app.coach.peek()?.coach.stop();
    let erase: (() => void) | undefined;
    const teacher = teachGame(app, () => {
      erase?.();
      app.teaching.value = undefined;
    });
    erase = drawOverBoard(app, () => goalMarks(app, teacher.teaching.value));
    app.teaching.value = {
      card: (preview) => card(app, teacher, preview),
      helpMore: teacher.helpMore,
      stop: teacher.close,
    };
  });
}
