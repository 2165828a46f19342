import { isOver } from '@igroteka/puzzle-kit/model/log';
import { computed, effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { FLAG } from '../../rules/game.ts';
import type { Odds } from '../../solver/types.ts';
import { viewOf } from '../../analysis/slides.ts';
import { coachText } from '../../text/coach.ts';
import type { App } from '../app.ts';
import type { Note } from '../field/cells.ts';
import { BUDGET_MS, markAssisted, positionOf } from './ask.ts';
import { formatChance, percentOf } from './chance.ts';
import './coach.css';

/** Old odds outlive their position by this much, so a quick answer does not make them blink. */
const STALE_MS = 150;

function noteOf(chance: number, exact: boolean, flagged: boolean): Note {
  const odds = percentOf(chance);
  const isSure = exact || odds % 100 === 0;
  const label = coachText.value.chance(formatChance(chance, isSure));
  // A flag stays in view; one that is certainly wrong gets an outline.
  if (flagged) return odds === 0 ? { mark: 'clue', label: coachText.value.notes.wrong } : { label };
  return { odds, text: `${isSure ? '' : '~'}${odds}`, label };
}

/** The overlay follows the game until it is switched off. A new game begins without it. */
export function switchOdds({ session, solver, board: { layers } }: App): void {
  if (layers.odds.peek() || isOver(session.phase.peek())) {
    layers.odds.value = undefined;
    return;
  }
  session.pause(false);
  const id = session.id.peek();
  const position = positionOf(session);
  const odds = signal<Odds | undefined>(undefined);

  const notes = computed(() => {
    const { cells } = session.state.value;
    const found = new Map<number, Note>();
    const { chance, exact } = odds.value ?? { chance: [], exact: true };
    chance.forEach((share, cell) => {
      if (cells[cell] < 0) found.set(cell, noteOf(share, exact, cells[cell] === FLAG));
    });
    return found;
  });
  const caption = (): string => {
    const words = coachText.value;
    if (session.phase.value === 'ready') return words.oddsLater;
    if (!odds.value) return words.oddsPending;
    return odds.value.exact ? words.oddsExact : words.oddsRough;
  };
  const layer = { notes: () => notes.value, card: () => html`<small>${caption()} · ${coachText.value.unranked}</small>` };

  async function refresh(cancelled: AbortSignal): Promise<void> {
    const game = session.state.peek();
    if (game.phase === 'ready') return;
    const expiry = setTimeout(() => { odds.value = undefined; }, STALE_MS);
    const found = await solver.run('odds', viewOf(game), { signal: cancelled, budgetMs: BUDGET_MS });
    clearTimeout(expiry);
    if (cancelled.aborted) return;
    if (found) markAssisted(session);
    else layers.odds.value = undefined;
    odds.value = found;
  }

  layers.odds.value = layer;
  const stop = effect(() => {
    const search = new AbortController();
    const isDone = !position.value.startsWith(id) || isOver(session.phase.value);
    if (layers.odds.value !== layer) stop();
    else if (isDone) layers.odds.value = undefined;
    else void refresh(search.signal);
    return () => search.abort();
  });
}
