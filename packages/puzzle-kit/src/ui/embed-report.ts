// What a puzzle tells its embedding page about the game on show.
import { dateKey } from '@igroteka/game-core/calendar';
import { reportAttributes, type ShownAttributes } from '@igroteka/ui-kit/embed/report';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import type { PuzzleStatus } from './puzzle.ts';

/** `look` always applies. `board` is the level or size, which a daily board overrules. */
export function reportPuzzleAttributes(
  { page, stage, currentGame }: Pick<PuzzleStatus, 'page' | 'stage' | 'currentGame'>,
  { look, board }: Record<'look' | 'board', () => ShownAttributes>,
): void {
  reportAttributes(page, () => {
    const { daily } = currentGame.score.value;
    if (stage.mode.value.name === 'lesson') return { ...look(), mode: 'school', date: null };
    if (daily === undefined) {
      return {
        ...look(), ...board(), mode: null, date: null,
      };
    }
    const isToday = daily === dateKey(new Date());
    return { ...look(), mode: 'daily', date: isToday && parameter('date') !== daily ? null : daily };
  });
}
