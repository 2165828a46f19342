// A proof as pages: each is one step in plain words, and the marks on the field that it speaks of.
import { type NamedClue, type ProofSlide, viewOf } from '../../analysis/slides.ts';
import { FLAG, type MineGame } from '../../rules/game.ts';
import { type Idea, ideaOf } from '../../solver/school/ideas.ts';
import type { Step } from '../../solver/types.ts';
import { moreText } from '../../text/index.ts';
import type { Note, NotedCell } from '../board/cells.ts';

export interface ProofPage {
  title: string;
  body: string;
  /** The most important cell comes last. */
  notes?: NotedCell[];
  /** The cells to keep in view, where they are not just the noted ones. */
  focus?: number[];
  /** The lesson that teaches this page's reasoning. */
  idea?: Idea;
  caption?: string;
  /** The label of the button that goes to the next page. */
  next?: string;
}

/** A position as the player sees it. On a phone a wide field stands upright. */
export type SeenGame = MineGame & { isUpright?: boolean };

export const marked = (cells: readonly number[], note: Note): NotedCell[] => (
  cells.map((cell) => [cell, note])
);

export function conclusionOf(
  steps: readonly Pick<Step, 'mines' | 'safe'>[],
  saySafe = moreText.value.proofs.safe,
): string {
  const words = moreText.value.proofs;
  const safe = steps.flatMap((step) => step.safe).length;
  const mines = steps.flatMap((step) => step.mines).length;
  if (safe > 0 && mines > 0) return words.both(saySafe(safe), words.mined(mines));
  return safe > 0 ? saySafe(safe) : words.mined(mines);
}

function countSentence(step: Step & { rule: 'count' }, so: string): string {
  const words = moreText.value.proofs;
  const { minesLeft, atLeast, atMost } = step;
  if (minesLeft === 0) return words.allFound(so);
  if (step.clues.length === 0) return words.allMines(minesLeft, so);
  if (atLeast === minesLeft && step.mines.length === 0) return words.allNeeded(minesLeft, so);
  const overflows = atMost + step.elsewhere === minesLeft && step.safe.length === 0;
  return overflows ? words.overflow(minesLeft, atMost, so) : words.counted(minesLeft, so);
}

export function cluesOf(
  { cells, deal: { width }, isUpright }: SeenGame,
  { clues, left }: Pick<Step, 'clues' | 'left'>,
): NamedClue[] {
  const placeOf = (cell: number): number[] => {
    const place = [cell % width, Math.floor(cell / width)];
    return isUpright ? place.reverse() : place;
  };
  function sideOf(cell: number, other: number): NamedClue['side'] {
    const [[x, y], [otherX, otherY]] = [placeOf(cell), placeOf(other)];
    if (Math.abs(x - otherX) > Math.abs(y - otherY)) return x < otherX ? 'left' : 'right';
    return y < otherY ? 'upper' : 'lower';
  }
  const areAlike = clues.length === 2 && cells[clues[0]] === cells[clues[1]];
  return clues.map((cell, index) => ({
    number: cells[cell],
    left: left[index],
    side: areAlike ? sideOf(cell, clues[1 - index]) : undefined,
  }));
}

export function sentenceOf(game: SeenGame, step: Step, so: string): string {
  const words = moreText.value.proofs;
  const [first, second] = cluesOf(game, step);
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
  const words = moreText.value.proofs;
  if (step.rule !== 'two' || !step.pattern) return words.rules[step.rule];
  const isPlain = step.pattern.startsWith(step.clues.map((cell) => game.cells[cell]).join('-'));
  return words[isPlain ? 'pattern' : 'reducedPattern'](step.pattern);
}

/** Cells that an earlier page has decided. */
export function settledNotes({ cells }: MineGame, { mines, safe }: ProofSlide['known']): NotedCell[] {
  const labels = moreText.value.coach.notes;
  return [
    ...marked(mines.filter((cell) => cells[cell] !== FLAG), { mark: 'known', label: labels.mine }),
    ...marked(safe, { mark: 'shared', text: '✓', label: labels.safe }),
  ];
}

/** The outlined numbers; the cells that a pair shares get a «?». */
export function clueNotes({ clues, shared }: { clues: number[], shared?: number[] }): NotedCell[] {
  const labels = moreText.value.coach.notes;
  return [
    ...marked(clues, { mark: 'clue', label: labels.clue }),
    ...marked(shared ?? [], { mark: 'shared', text: '?', label: labels.shared }),
  ];
}

export function provedNotes({ mines, safe }: ProofSlide['known']): NotedCell[] {
  const labels = moreText.value.coach.notes;
  return [
    ...marked(mines, { mark: 'mine', text: '', label: labels.mine }),
    ...marked(safe, { mark: 'safe', text: '', label: labels.safe }),
  ];
}

export function slidePage(game: SeenGame, { steps, known }: ProofSlide): ProofPage {
  const so = conclusionOf(steps);
  const told = [
    ...steps.flatMap(clueNotes),
    ...provedNotes({
      mines: steps.flatMap(({ mines }) => mines), safe: steps.flatMap(({ safe }) => safe),
    }),
  ];
  return {
    title: titleOf(game, steps[0]),
    body: steps.length > 1 ? moreText.value.proofs.run(so) : sentenceOf(game, steps[0], so),
    notes: [...settledNotes(game, known), ...told],
    focus: told.map(([cell]) => cell),
    idea: ideaOf(viewOf(game), steps[0]),
  };
}
