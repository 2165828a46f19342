// A proof as pages: each is one sentence, and the marks on the field that it speaks of.
import { FLAG, type MineGame } from '../../rules/game.ts';
import type { Step } from '../../solver/types.ts';
import { type Clue, type Slide, slidesOf } from '../../analysis/slides.ts';
import { coachText } from '../../text/coach.ts';
import { proofText } from '../../text/proofs.ts';
import type { Marked, Note } from '../board/cells.ts';

export interface ProofPage {
  title: string;
  body: string;
  /** The most important cell comes last. */
  notes?: Marked[];
  caption?: string;
  /** The label of the button that leads on. */
  next?: string;
}

export const marked = (cells: readonly number[], note: Note): Marked[] => (
  cells.map((cell) => [cell, note])
);

function conclusionOf(steps: readonly Step[]): string {
  const words = proofText.value;
  const safe = steps.flatMap((step) => step.safe).length;
  const mines = steps.flatMap((step) => step.mines).length;
  if (safe > 0 && mines > 0) return words.both(words.safe(safe), words.mined(mines));
  return safe > 0 ? words.safe(safe) : words.mined(mines);
}

function countSentence(step: Step & { rule: 'count' }, so: string): string {
  const words = proofText.value;
  const { minesLeft, atLeast, atMost } = step;
  if (minesLeft === 0) return words.allFound(so);
  if (step.clues.length === 0) return words.allMines(minesLeft, so);
  if (atLeast === minesLeft && step.mines.length === 0) return words.allNeeded(minesLeft, so);
  const overflows = atMost + step.elsewhere === minesLeft && step.safe.length === 0;
  return overflows ? words.overflow(minesLeft, atMost, so) : words.counted(minesLeft, so);
}

const cluesOf = ({ cells }: MineGame, { clues, left }: Step): Clue[] => (
  clues.map((cell, index) => ({ number: cells[cell], left: left[index] }))
);

function sentenceOf(game: MineGame, steps: readonly Step[]): string {
  const words = proofText.value;
  const [step] = steps;
  const so = conclusionOf(steps);
  const [first, second] = cluesOf(game, step);
  if (steps.length > 1) return words.run(so);
  switch (step.rule) {
    case 'one':
      if (first.number === 0) return words.empty(so);
      return words[first.left === 0 ? 'satisfied' : 'crowded'](first, so);
    case 'two': return words[step.mines.length > 0 ? 'short' : 'enough'](first, second, so);
    case 'several': return words.several(so);
    case 'count': return countSentence(step, so);
  }
}

/** A pattern counts only the mines still to be found, so it may differ from what is written. */
function titleOf(game: MineGame, step: Step): string {
  const words = proofText.value;
  if (step.rule !== 'two' || !step.pattern) return words.rules[step.rule];
  const isPlain = step.pattern.startsWith(step.clues.map((cell) => game.cells[cell]).join('-'));
  return words[isPlain ? 'pattern' : 'reducedPattern'](step.pattern);
}

function notesOf({ cells }: MineGame, { steps, known }: Slide): Marked[] {
  const labels = coachText.value.notes;
  const [step] = steps;
  return [
    ...marked(known.mines.filter((cell) => cells[cell] !== FLAG), { mark: 'known', label: labels.mine }),
    ...marked(known.safe, { mark: 'shared', text: '✓', label: labels.safe }),
    ...marked(steps.flatMap(({ clues }) => clues), { mark: 'clue', label: labels.clue }),
    ...step.rule === 'two' ? [
      ...marked(step.clues.slice(1), { mark: 'second-clue', label: labels.second }),
      ...marked(step.shared, { mark: 'shared', text: '?', label: labels.shared }),
    ] : [],
    ...marked(steps.flatMap(({ mines }) => mines), { mark: 'mine', text: '', label: labels.mine }),
    ...marked(steps.flatMap(({ safe }) => safe), { mark: 'safe', text: '', label: labels.safe }),
  ];
}

export const proofPages = (game: MineGame, steps: readonly Step[]): ProofPage[] => (
  slidesOf(game, steps).map((slide, index, { length }) => ({
    title: titleOf(game, slide.steps[0]),
    body: sentenceOf(game, slide.steps),
    notes: notesOf(game, slide),
    caption: length > 1 ? coachText.value.step(index + 1, length) : undefined,
  }))
);
