import { playerText } from '@igroteka/puzzle-kit/text/review';
import {
  button, iconButton, progressBar, segmented, select,
} from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { language } from '@igroteka/ui-kit/language';
import { html, nothing } from 'lit-html';
import { formatMoves } from '../../formats/moves.ts';
import { cellToMove, type Direction } from '../../rules/board.ts';
import { createCoach, type Coach } from '../../state/coach.ts';
import { SPEEDS } from '../../state/settings.ts';
import { coachText } from '../../text/coach.ts';
import { text } from '../../text/index.ts';
import type { App, CoachView } from '../app.ts';
import './coach.css';

function advice({ session, gallery, settings }: App, move: Direction): string {
  const { tiles } = session.state.value;
  const way = text.value.ways[move];
  if (gallery.shown.value && !settings.value.numbers) return coachText.value.hintMarked(way);
  return coachText.value.hint(tiles[cellToMove(tiles, move) ?? 0], way);
}

function hint(app: App, coach: Coach, teachMe: () => void): unknown {
  const state = coach.state.value;
  if (state.task !== 'hint') return nothing;
  const t = coachText.value;
  const words = state.name === 'answered'
    ? html`<b>${advice(app, state.left[0])}</b> ${t.left(text.value.countMoves(state.left.length))}`
    : t.searching;
  const teach = button({ label: text.value.teach, look: 'teach-me', onClick: teachMe });
  return html`<p class="hint-line"><span>${words}</span>${teach}</p>`;
}

function playback({ settings, page }: App, coach: Coach): unknown {
  const t = coachText.value;
  const player = playerText.value;
  const state = coach.state.value;
  const answer = state.name === 'answered' ? state : undefined;
  const playing = coach.playing.value;
  const moves = answer?.plan.moves ?? [];
  const made = moves.length - (answer?.left.length ?? 0);
  const isWide = page.viewport.layout.value === 'wide';
  const speeds = {
    label: player.speed,
    options: SPEEDS.map((value) => ({ value, label: `${value.toLocaleString(language.value)}×` })),
    value: settings.value.speed,
    onChange: (speed: typeof SPEEDS[number]) => settings.set({ speed }),
  };
  return html`
    <section class="card playback" aria-label=${t.solving}>
      <div>
        <p class="playback-head"><b>${t.solving}</b> <small>${answer ? t.progress(made, moves.length) : nothing}</small></p>
        <small role="status">${answer ? t.plan(text.value.countMoves(moves.length), answer.plan.optimal) : t.searching}</small>
      </div>
      ${progressBar(t.solving, moves.length && made / moves.length)}
      <div class="row">
        ${iconButton({
          icon: 'previous', label: player.back, disabled: made === 0, onClick: () => coach.step(-1),
        })}
        ${iconButton({
          icon: playing ? 'pause' : 'play',
          label: playing ? t.hold : player.play,
          look: 'playback-toggle lead-on',
          onClick: () => coach.setPlaying(!playing),
        })}
        ${iconButton({
          icon: 'next', label: player.forward, disabled: !answer, onClick: () => coach.step(1),
        })}
        ${isWide ? nothing : select(speeds)}
      </div>
      ${isWide ? segmented(speeds) : nothing}
    </section>
    <div class="row fill help">
      ${button({
        icon: isWide ? 'copy' : undefined, label: t.copyMoves, disabled: !answer, onClick: () => { void copyText(formatMoves(moves)); },
      })}
      ${button({ icon: isWide ? 'hand' : undefined, label: t.stop, onClick: coach.stop })}
    </div>`;
}

export function coachOf(app: App, teachMe: () => void): CoachView {
  const known = app.coach.peek();
  if (known) return known;
  const coach = createCoach(app);
  app.coach.value = {
    coach, hint: () => hint(app, coach, teachMe), playback: () => playback(app, coach),
  };
  return app.coach.value;
}
