// The hint's line, and the card of «Собрать».
import { puzzleMoreText } from '@igroteka/puzzle-kit/text';
import {
  button, iconButton, progressBar, select,
} from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { language } from '@igroteka/ui-kit/language';
import { html, nothing } from 'lit-html';
import { formatMoves } from '../../formats/moves.ts';
import { cellToMove, type Direction } from '../../rules/board.ts';
import type { Coach } from '../../state/coach.ts';
import { SPEEDS } from '../../state/settings.ts';
import { moreText, text } from '../../text/index.ts';
import { askForHelp, type App } from '../app.ts';
import './coach.css';

function describeMove({ currentGame, gallery, settings }: App, move: Direction): string {
  const { tiles } = currentGame.state.value;
  const way = moreText.value.ways[move];
  if (gallery.shown.value && !settings.value.numbers) return moreText.value.coach.hintMarked(way);
  return moreText.value.coach.hint(tiles[cellToMove(tiles, move) ?? 0], way);
}

export function hintLine(app: App, coach: Coach): unknown {
  const state = coach.state.value;
  if (state.task !== 'hint') return nothing;
  const t = moreText.value.coach;
  const words = state.name === 'answered'
    ? html`<b>${describeMove(app, state.left[0])}</b> ${t.left(text.value.countMoves(state.left.length))}`
    : t.searching;
  const teach = button({ label: moreText.value.teach.title, look: 'teach-me', onClick: () => askForHelp(app, 'teach') });
  return html`<p class="hint-line"><span>${words}</span>${teach}</p>`;
}

export function playbackCard({ settings }: Pick<App, 'settings'>, coach: Coach): unknown {
  const t = moreText.value.coach;
  const { player } = puzzleMoreText.value;
  const state = coach.state.value;
  const answer = state.name === 'answered' ? state : undefined;
  const playing = coach.playing.value;
  const moves = answer?.plan.moves ?? [];
  const made = moves.length - (answer?.left.length ?? 0);
  const speeds = {
    label: player.speed,
    options: SPEEDS.map((value) => ({ value, label: `${value.toLocaleString(language.value)}×` })),
    value: settings.value.speed,
    onChange: (speed: typeof SPEEDS[number]) => settings.set({ speed }),
  };
  return html`
    <section class="card playback" aria-label=${t.solving}>
      <div class="row">
        <p class="playback-head">
          <b>${t.solving}</b> <small>${answer ? t.progress(made, moves.length) : nothing}</small>
          <small role="status">${answer ? t.plan(text.value.countMoves(moves.length), answer.plan.optimal) : t.searching}</small>
        </p>
        ${button({ label: t.stop, look: 'playback-stop', onClick: coach.stop })}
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
        ${select(speeds)}
        ${iconButton({
          icon: 'copy', label: t.copyMoves, disabled: !answer, onClick: () => copyText(formatMoves(moves)),
        })}
      </div>
    </section>`;
}
