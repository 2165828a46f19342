import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { headlessPuzzle } from '@igroteka/puzzle-kit/testing/puzzle';
import { dealSchema } from '../../formats/deal.ts';
import { cellToMove } from '../../rules/board.ts';
import { reveals, rules } from '../../rules/game.ts';
import { jobs } from '../../solver/jobs.ts';
import { settings } from '../settings.ts';

export function openPuzzle(tiles) {
  freshBrowser();
  const puzzle = headlessPuzzle({
    rules: { ...rules, dealSchema, reveals }, deal: { tiles, ranked: true }, jobs, settings,
  });
  const slide = (moves) => [...moves]
    .forEach((way) => puzzle.stage.play('slide', cellToMove(puzzle.stage.state.value.tiles, way)));
  return { ...puzzle, slide };
}
