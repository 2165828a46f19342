// A hint gives away as little as it is asked for: that a safe cell exists, then where, then why.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import { html } from 'lit-html';
import { FLAG, type MineGame } from '../../rules/game.ts';
import type { Hint } from '../../solver/types.ts';
import { viewOf } from '../../analysis/slides.ts';
import { coachText } from '../../text/coach.ts';
import type { App } from '../app.ts';
import { BUDGET_MS, markAssisted, untilNextPosition } from './ask.ts';
import { formatChance, percentOf } from './chance.ts';
import { type Lesson, teach } from './lesson.ts';
import { marked, type ProofPage, proofPages } from './pages.ts';

function guessPage({ cell, chance, exact }: Hint): ProofPage {
  const words = coachText.value;
  const risk = formatChance(chance, exact);
  return {
    title: exact ? words.mustGuess : words.noProof,
    body: exact ? words.guess(risk) : words.roughGuess(risk),
    notes: [[cell, { mark: 'guess', text: String(percentOf(chance)), label: words.chance(risk) }]],
    next: words.open,
  };
}

function hintPages(game: MineGame, hint: Hint): ProofPage[] {
  const words = coachText.value;
  if (hint.kind === 'guess') return [guessPage(hint)];
  const proof = proofPages(game, hint.steps);
  const isFlagged = game.cells[hint.cell] === FLAG;
  const last = proof[proof.length - 1];
  last.next = isFlagged ? words.unflag : words.open;
  last.notes?.push([hint.cell, { mark: 'safe', text: '', label: words.notes.safe }]);
  if (isFlagged) {
    const notes = marked([hint.cell], { mark: 'clue', label: words.notes.wrong });
    return [{ ...words.wrongFlag, notes, next: words.explain }, ...proof];
  }
  const { clues, usesMineCount } = hint.steps[hint.steps.length - 1];
  return [
    { ...words.exists, next: words.showWhere },
    {
      title: words.where,
      body: usesMineCount ? words.lookAtCount : words.lookAtClues(clues.length),
      notes: marked(clues, { mark: 'clue', label: words.notes.clue }),
      next: words.explain,
    },
    ...proof,
  ];
}

/** A flag that is provably wrong comes before any other advice. */
async function findHint({ solver }: App, game: MineGame, signal: AbortSignal) {
  const view = viewOf(game);
  const options = { signal, budgetMs: BUDGET_MS };
  const odds = game.flags > 0 ? await solver.run('odds', view, options) : undefined;
  const wrong = game.cells.findIndex((shown, cell) => shown === FLAG && odds?.chance[cell] === 0);
  return solver.run('hint', wrong < 0 ? view : { ...view, target: wrong }, options);
}

export async function giveHint(app: App): Promise<void> {
  const { session, board: { layers } } = app;
  const game = session.state.peek();
  const open = layers.lesson.peek() as Partial<Lesson> | undefined;
  session.pause(false);
  open?.advance?.();
  if (open || isOver(game.phase)) return;

  const signal = untilNextPosition(session);
  signal.addEventListener('abort', () => {
    layers.lesson.value = undefined;
  });
  if (game.phase === 'ready' && (!game.ground || game.deal.start !== undefined)) {
    teach(app, { write: () => [coachText.value[game.ground ? 'fromStart' : 'anywhere']] });
    return;
  }

  layers.lesson.value = {
    notes: () => new Map(),
    card: () => html`<small class="tip" role="status">${coachText.value.thinking}</small>`,
  };
  const hint = await findHint(app, game, signal);
  if (signal.aborted) return;
  layers.lesson.value = undefined;
  if (!hint) return;
  markAssisted(session);
  const asked = session.state.peek();
  const isWrongFlag = hint.kind === 'safe' && asked.cells[hint.cell] === FLAG;
  teach(app, {
    write: () => hintPages(asked, hint),
    isHeeded: () => isWrongFlag && session.state.value.cells[hint.cell] !== FLAG,
    finish() {
      session.play('unmark', hint.cell);
      if (!isWrongFlag) session.play('open', hint.cell);
    },
  });
}
