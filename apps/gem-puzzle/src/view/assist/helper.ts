import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import {
  iconButton, progressBar, segmented, select, type Button,
} from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { language } from '@igroteka/ui-kit/language';
import { html, nothing } from 'lit-html';
import { formatMoves } from '../../formats/moves.ts';
import { cellToMove, type Direction } from '../../rules/board.ts';
import { createAssistant, type Assistant, type Task } from '../../state/assistant.ts';
import { SPEEDS } from '../../state/settings.ts';
import { solver } from '../../state/solver.ts';
import { assistText } from '../../text/assist.ts';
import { text } from '../../text/index.ts';
import type { App, Helper } from '../app.ts';
import './helper.css';

function advice({ session, gallery, settings }: App, move: Direction): string {
  const { tiles } = session.state.value;
  const way = text.value.ways[move];
  if (gallery.shown.value && !settings.value.numbers) return assistText.value.hintMarked(way);
  return assistText.value.hint(tiles[cellToMove(tiles, move) ?? 0], way);
}

function hint(app: App, { task, answer }: Assistant): unknown {
  if (task.value !== 'hint') return nothing;
  const left = answer.value?.left;
  const t = assistText.value;
  const words = left
    ? html`<b>${advice(app, left[0])}</b> ${t.left(text.value.countMoves(left.length))}`
    : t.searching;
  return html`<p class="hint-line">${icon('bulb')}<span>${words}</span></p>`;
}

function playback(app: App, assistant: Assistant): unknown {
  const { settings } = app;
  const t = assistText.value;
  const answer = assistant.answer.value;
  const playing = assistant.playing.value;
  const total = answer?.plan.moves.length ?? 0;
  const made = total - (answer?.left.length ?? 0);
  const isWide = app.page.viewport.layout.value === 'wide';
  const speeds = {
    label: t.speed,
    options: SPEEDS.map((value) => ({ value, label: `${value.toLocaleString(language.value)}×` })),
    value: settings.value.speed,
    onChange: (speed: typeof SPEEDS[number]) => settings.set({ speed }),
  };
  return html`
    <section class="card playback" aria-label=${t.solving}>
      <div>
        <p class="playback-head"><b>${t.solving}</b> <small>${answer ? t.progress(made, total) : nothing}</small></p>
        <small role="status">${answer ? t.plan(text.value.countMoves(total), answer.plan.optimal) : t.searching}</small>
      </div>
      ${progressBar(t.solving, total && made / total)}
      <div class="row">
        ${iconButton({
          icon: 'previous', label: t.back, disabled: made === 0, onClick: () => assistant.step(-1),
        })}
        ${iconButton({
          icon: playing ? 'pause' : 'play',
          label: playing ? text.value.pause : text.value.resume,
          look: 'playback-toggle',
          onClick: () => assistant.setPlaying(!playing),
        })}
        ${iconButton({
          icon: 'next', label: t.forward, disabled: !answer, onClick: () => assistant.step(1),
        })}
        ${isWide ? nothing : select(speeds)}
      </div>
      ${isWide ? segmented(speeds) : nothing}
    </section>`;
}

function playbackButtons(app: App, { answer, stop }: Assistant): [Button, Button] {
  const t = assistText.value;
  const moves = answer.value?.plan.moves;
  const isWide = app.page.viewport.layout.value === 'wide';
  return [
    {
      icon: isWide ? 'copy' : undefined,
      label: t.copyMoves,
      disabled: !moves,
      onClick: () => { void copyText(formatMoves(moves ?? [])); },
    },
    {
      icon: isWide ? 'hand' : undefined,
      label: t.stop,
      // The second half of a double click on «Собрать» lands here.
      onClick: ({ detail }) => {
        if (detail < 2) stop();
      },
    },
  ];
}

function createHelper(app: App): Helper {
  const assistant = createAssistant(app.session, solver, () => app.settings.value.speed);
  return {
    assistant,
    hint: () => hint(app, assistant),
    playback: () => playback(app, assistant),
    playbackButtons: () => playbackButtons(app, assistant),
  };
}

export function askHelper(app: App, task: Task): void {
  app.helper.value ??= createHelper(app);
  app.helper.value.assistant.ask(task);
}
