import { GIVEN } from '../../model/log.ts';
import type { LogOf, PuzzleTypes, RulesOf } from '../../model/puzzle-types.ts';
import type { ImportExport } from './exchange.ts';

/**
 * A log's deal as a given board, which sets no record; undefined if it has no board yet. A replay
 * link may claim any deal, so that is read again as a link to its board would be.
 */
export function givenBoard<T extends PuzzleTypes>(
  rules: RulesOf<T>,
  { formatBoard, parseBoard }: Pick<ImportExport<T>, 'formatBoard' | 'parseBoard'>,
  log: LogOf<T>,
): T['deal'] | undefined {
  if (rules.score(rules.begin(log.deal)).category === GIVEN) return log.deal;
  const board = parseBoard(formatBoard(log) ?? '');
  return board.ok ? board.value : undefined;
}
