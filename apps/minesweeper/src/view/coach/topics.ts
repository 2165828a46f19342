// The pages of each topic. A hint gives away as little as it is asked for: that a safe cell
// exists, then where, then why.
import { cellsToOpen, slidesOf } from '../../analysis/slides.ts';
import { FLAG } from '../../rules/game.ts';
import { cluesOf as citedClues } from '../../solver/chain.ts';
import type { Hint, Judgement } from '../../solver/types.ts';
import type { CoachTopic, Loss } from '../../state/coach.ts';
import { moreText } from '../../text/index.ts';
import type { NotedCell } from '../board/cells.ts';
import { chainPages } from './chain.ts';
import { formatChance, percentOf } from './odds.ts';
import {
  marked, type ProofPage, provedNotes, type SeenGame, slidePage,
} from './pages.ts';

export function proofOf(game: SeenGame, { steps, chain }: Pick<Hint, 'steps' | 'chain'>): ProofPage[] {
  const pages = chain
    ? chainPages(game, chain) : slidesOf(game, steps).map((slide) => slidePage(game, slide));
  return pages.map((page, index, { length }) => (
    length > 1 ? { ...page, caption: moreText.value.coach.step(index + 1, length) } : page
  ));
}

/** A cell with its chance of a mine: yellow if it is the best to open, and else ringed. */
export const chanceNote = (cell: number, chance: number, isBest: boolean): NotedCell => [cell, {
  mark: isBest ? 'guess' : 'last',
  odds: isBest ? undefined : percentOf(chance),
  text: String(percentOf(chance)),
  label: moreText.value.coach.chance(formatChance(chance)),
}];

function guessPage({ cell, chance, exact }: Hint): ProofPage {
  const words = moreText.value.coach;
  const risk = formatChance(chance, exact);
  return {
    title: exact ? words.mustGuess : words.noProof,
    body: exact ? words.guess(risk) : words.roughGuess(risk),
    notes: [[cell, { mark: 'guess', text: String(percentOf(chance)), label: words.chance(risk) }]],
    next: words.open,
  };
}

function hintPages(game: SeenGame, hint: Hint): ProofPage[] {
  const words = moreText.value.coach;
  if (hint.kind === 'guess') return [guessPage(hint)];
  const proof = proofOf(game, hint);
  const isFlagged = game.cells[hint.cell] === FLAG;
  const last = proof[proof.length - 1];
  const safe = cellsToOpen(hint).reverse();
  last.next = safe.length > 1 ? words.openAll : words.open;
  last.notes?.push(...provedNotes({ mines: [], safe }));
  if (isFlagged) {
    last.next = words.unflag;
    const notes = marked([hint.cell], { mark: 'clue', label: words.notes.wrong });
    return [{ ...words.wrongFlag, notes, next: words.explain }, ...proof];
  }
  const { usesMineCount, clues: lastClues } = hint.steps[hint.steps.length - 1];
  const clues = hint.chain ? [...new Set(citedClues(hint.chain.refutation))] : lastClues;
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

export function reasonOf(judgement: Judgement): string {
  const { reasons } = moreText.value.coach;
  if (judgement.verdict === 'undecided') return reasons.undecided();
  const { verdict, chance, bestChance } = judgement;
  return reasons[verdict](formatChance(chance), formatChance(bestChance));
}

function verdictPage(judgement: Judgement, rank?: [number, number]): ProofPage {
  const title = moreText.value.coach.verdicts[judgement.verdict];
  const caption = rank && moreText.value.coach.rank(...rank);
  const page = { title, caption, body: reasonOf(judgement) };
  if (judgement.verdict === 'undecided') return page;
  const notes = [
    chanceNote(judgement.bestCell, judgement.bestChance, true),
    chanceNote(judgement.cell, judgement.chance, false),
  ];
  return { ...page, notes };
}

export function pagesOf(topic: CoachTopic, isUpright: boolean): ProofPage[] {
  switch (topic.name) {
    case 'none':
    case 'thinking': return [];
    case 'opening': return [moreText.value.coach[topic.game.minefield ? 'fromStart' : 'anywhere']];
    case 'hint': return hintPages({ ...topic.game, isUpright }, topic.hint);
    case 'verdict': return [
      verdictPage(topic.judgement, topic.rank),
      ...topic.proof ? proofOf({ ...topic.game, isUpright }, topic.proof) : [],
    ];
    case 'loss': {
      const { before, fatal, best } = topic.loss;
      return [fatal, best].flatMap((proved) => proofOf({ ...before, isUpright }, proved));
    }
  }
}

export function summaryOf({
  fatal, best, safe, culprits,
}: Loss): string {
  const words = moreText.value.coach;
  const chance = formatChance(fatal.chance, fatal.exact);
  const guess = safe.length > 0 ? words.needless : words.unlucky;
  const unproved = fatal.exact ? guess(chance) : words.unknown(chance);
  const nothingSafe = best.exact && best.kind !== 'safe' ? words.noneSafe : '';
  return [
    culprits.length > 0 ? words.culprits(culprits.length) : '',
    fatal.kind === 'mine' ? words.provable : unproved,
    safe.length > 0 ? words.wereSafe(safe.length) : nothingSafe,
    [...fatal.steps, ...best.steps].some((step) => step.usesMineCount) ? words.byCount : '',
  ].filter(Boolean).join(' ');
}
