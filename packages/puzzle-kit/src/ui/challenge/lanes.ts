// The lanes of a race. They are drawn in an element of their own and only by a timer, so a move
// does no work for them.
import { createElement, mount, styles } from '@igroteka/ui-kit/controls/mount';
import { computed, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { scoreOfMatch, type Challenges } from '../../model/challenge.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import type { GameStatus } from '../../model/session.ts';
import { puzzleMoreText } from '../../text/index.ts';
import { nameOf } from './runs.ts';

const TICK_MS = 250;

const lane = (name: string, percent: number, isRival = false): unknown => html`
  <bdi translate="no">${name}</bdi>
  <div class="bar" role="progressbar" aria-label=${name} aria-valuenow=${percent} ?data-rival=${isRival}
    ${styles({ '--share': percent / 100 })}></div>`;

export function createLanes<T extends PuzzleTypes>(
  { match, accepted, progress }: Challenges<T>,
  game: GameStatus,
): HTMLElement {
  const element = createElement('div', 'lanes');
  const [mine, theirs] = [signal(0), signal(0)];
  let ticking: ReturnType<typeof setInterval> | undefined;

  function tick(): void {
    ({ mine: mine.value, theirs: theirs.value } = progress());
  }

  // The rival goes by the game's clock, so a pause stops both.
  computed(() => match.value && { id: game.id.value, runs: game.phase.value === 'playing' && !game.paused.value })
    .subscribe((race) => {
      clearInterval(ticking);
      if (race) tick();
      if (race?.runs) ticking = setInterval(tick, TICK_MS);
    });

  mount(element, () => {
    const t = puzzleMoreText.value.challenge;
    if (!match.value) return nothing;
    const rival = nameOf(match.value.rival);
    return html`
      ${lane(t.you, mine.value)}
      ${accepted.value ? lane(rival, theirs.value, true) : html`<small>${t.youFirst(rival, ...scoreOfMatch(match.value))}</small>`}`;
  });
  return element;
}
