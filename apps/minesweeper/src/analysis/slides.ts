// A proof as a player should read it. The solver trusts no flag, so its proof begins by finding
// mines that the player has long since flagged; those steps are true, but teach nothing.
import { FLAG, type MineGame } from '../rules/game.ts';
import { neighbours } from '../rules/grid.ts';
import type { Mistake } from '../solver/school/drill.ts';
import type { Hint, Step, VisibleBoard } from '../solver/types.ts';

/** A number on the field, and how many of its mines are not found yet. */
export interface Clue {
  number: number;
  left: number;
}

/** Of two equal numbers, each is told from the other by where it stands on the screen. */
export interface NamedClue extends Clue {
  side?: 'left' | 'right' | 'upper' | 'lower';
}

export interface ProofSlide {
  /** One step, or a run of one-clue steps shown together. */
  steps: Step[];
  /** What earlier steps proved around this slide's clues. */
  known: { mines: number[], safe: number[] };
}

/** Up to this many one-clue steps in a row get a slide each; more share one slide. */
const LONGEST_RUN = 2;

export const viewOf = ({ deal: { width, height, mines }, cells }: MineGame): VisibleBoard => ({
  width, height, mines, cells: cells.map((cell) => Math.max(cell, -1)),
});

/** The position just before a bad opening, as the search for its drill takes it. */
export function mistakeAt(game: MineGame, cell: number): Mistake {
  return {
    ...viewOf(game),
    cell,
    cells: Array.from(viewOf(game).cells),
    layout: [...game.minefield?.layout ?? []],
    flags: [...game.cells.keys()].filter((each) => game.cells[each] === FLAG),
  };
}

/** A two-clue step that finds both mines and safe cells is shown as two steps, mines first. */
function splitMinesFromSafe(step: Step): Step[] {
  if (step.rule !== 'two' || step.mines.length === 0 || step.safe.length === 0) return [step];
  return [{ ...step, safe: [] }, { ...step, mines: [], left: [step.left[0], step.left[0]] }];
}

/**
 * Leaves out the steps whose mines are flagged already. The last step of a whole proof is always
 * shown; pass `isWhole = false` for a chain's premises, whose last step may be left out too.
 */
export function slidesOf(game: MineGame, proof: readonly Step[], isWhole = true): ProofSlide[] {
  const steps = proof.flatMap(splitMinesFromSafe);
  const last = isWhole ? steps.at(-1) : undefined;
  const isOneClue = (step: Step): boolean => step !== last && step.rule === 'one';
  const isAlreadyFlagged = (step: Step): boolean => step !== last && step.safe.length === 0
    && step.mines.every((cell) => game.cells[cell] === FLAG);

  const runs: Step[][] = [];
  for (const step of steps.filter((each) => !isAlreadyFlagged(each))) {
    const run = runs.at(-1);
    if (run && isOneClue(run[0]) && isOneClue(step)) run.push(step);
    else runs.push([step]);
  }

  return runs
    .flatMap((run) => (run.length > LONGEST_RUN ? [run] : run.map((step) => [step])))
    .map((run) => {
      const earlier = steps.slice(0, steps.indexOf(run[0]));
      const cited = run.flatMap(({ clues }) => clues);
      const near = new Set(cited.flatMap((clue) => neighbours(game.deal, clue)));
      const matters = (cell: number): boolean => run[0].usesMineCount || near.has(cell);
      return {
        steps: run,
        known: {
          mines: earlier.flatMap(({ mines }) => mines).filter(matters),
          safe: earlier.flatMap(({ safe }) => safe).filter(matters),
        },
      };
    });
}

/** The cells that a hint tells the player to open. A chain proves only the hint's own cell. */
export const cellsToOpen = ({ cell, steps, chain }: Hint): number[] => (
  [...new Set([cell, ...chain ? [] : steps.flatMap(({ safe }) => safe)])]
);
