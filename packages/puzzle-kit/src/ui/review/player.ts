// The controls of anything that plays move by move: a replay, or a solver's answer.
import './player.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { iconButton, select } from '@igroteka/ui-kit/controls';
import { slider } from '@igroteka/ui-kit/controls/inputs';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import { language } from '@igroteka/ui-kit/language';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { puzzleMoreText } from '../../text/index.ts';
import type { Replay } from '../../model/replay.ts';

export type Playback = Pick<Replay<unknown>, 'length' | 'position' | 'playing' | 'speed' | 'seek' | 'play' | 'setSpeed'>;

export interface TimelineMark {
  position: number;
  label: string;
  /** One character, so that colour is not the only signal: `?`, `!`. */
  sign: string;
  tone: 'bad' | 'warning' | 'plain';
  onPick: () => void;
}

const SPEEDS = [0.5, 1, 2, 4, 8];
/** Marks are 24 px wide and must not overlap on the narrowest timeline. */
const MARK_SLOTS = 9;
const TONES = ['bad', 'warning', 'plain'];

/** Marks that would overlap share a button, which shows the worst and steps through them all. */
function markButtons(playback: Playback, marks: readonly TimelineMark[]): TemplateResult[] {
  const slots = Array.from({ length: MARK_SLOTS }, (): TimelineMark[] => []);
  for (const mark of marks) {
    slots[Math.round((mark.position / (playback.length || 1)) * (MARK_SLOTS - 1))].push(mark);
  }
  return slots.flatMap((shared, slot) => {
    const worst = [...shared].sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone)).at(0);
    if (!worst) return [];
    const pickNext = (): void => {
      const shown = shared.findLastIndex(({ position }) => position === playback.position.peek());
      (shown < 0 ? worst : shared[(shown + 1) % shared.length]).onPick();
    };
    const label = shared.length > 1 ? `${worst.label} (+${shared.length - 1})` : worst.label;
    return html`<button type="button" class="mark ${worst.tone}" title=${label} aria-label=${label}
      ${styles({ 'grid-column': slot + 1 })} @click=${pickNext}>${worst.sign}</button>`;
  });
}

export function playerControls(
  playback: Playback,
  marks: readonly TimelineMark[] = [],
  /** One more button for its row. */
  extra: unknown = nothing,
): TemplateResult {
  const text = puzzleMoreText.value.player;
  const { length, seek } = playback;
  const position = playback.position.value;
  const playing = playback.playing.value;
  return html`
    <div class="player">
      ${marks.length > 0 ? html`<div class="marks">${guard([marks, language.value], () => markButtons(playback, marks))}</div>` : nothing}
      ${slider({
        label: text.timeline,
        value: position,
        max: length,
        valueText: text.step(position, length),
        onInput: seek,
      })}
      <div class="row">
        ${iconButton({
          icon: 'previous', label: text.back, disabled: position === 0, onClick: () => seek(position - 1),
        })}
        ${iconButton({
          icon: playing ? 'pause' : 'play',
          label: playing ? text.pause : text.play,
          look: 'player-main',
          onClick: () => playback.play(!playing),
        })}
        ${iconButton({
          icon: 'next', label: text.forward, disabled: position === length, onClick: () => seek(position + 1),
        })}
        ${select({
          label: text.speed,
          options: SPEEDS.map((value) => ({ value, label: `${formatNumber(value, value < 1 ? 1 : 0)}×` })),
          value: playback.speed.value,
          onChange: playback.setSpeed,
        })}
        ${extra}
      </div>
    </div>`;
}

/** Arrows step, Home and End jump, and Space plays. */
export const playerKeys = (playback: Playback): KeyTable => ({
  ArrowLeft: () => playback.seek(playback.position.peek() - 1),
  ArrowRight: () => playback.seek(playback.position.peek() + 1),
  Home: () => playback.seek(0),
  End: () => playback.seek(playback.length),
  Space: () => playback.play(!playback.playing.peek()),
});
