// Opens what was read: a game goes to the review, and a board starts an unranked game.
import { closeDialogs } from '@igroteka/ui-kit/controls/dialog';
import { notify } from '@igroteka/ui-kit/page/notices';
import { rejectParameter } from '@igroteka/ui-kit/page/parameters';
import { GIVEN } from '../../model/log.ts';
import type { LogOf, PuzzleTypes, RulesOf } from '../../model/puzzle-types.ts';
import type { AddressLink } from '../features.ts';
import { showAfterWarning } from '../warnings.ts';
import {
  refusal, type Importer, type ImportExport, type Reading,
} from './read.ts';
import { openReplayLink } from './replay-link.ts';

/** Every refusal is told under one key, so that only the latest stays on screen. */
export const IMPORT_NOTICE = 'import';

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

/** A refusal is told to the player, and leaves their game as it is. */
export function applyImport<T extends PuzzleTypes>(importer: Importer<T>, read: Reading<T>): void {
  if (!read.ok) {
    const { instead } = read;
    const action = instead && {
      label: instead.label, run: () => applyImport(importer, { ok: true, value: instead.log }),
    };
    notify(read.error, { key: IMPORT_NOTICE, action });
    return;
  }
  const {
    puzzle, formats, dailyDeal, review,
  } = importer;
  const log = read.value;
  if (read.isReplayLink && log.events.length > 0) {
    void openReplayLink(importer, log, givenBoard(puzzle.rules, formats, log));
    return;
  }
  if (log.events.length > 0) {
    closeDialogs();
    review(log);
    return;
  }
  const deal = givenBoard(puzzle.rules, formats, log);
  if (deal === undefined) applyImport(importer, refusal('bareLink'));
  else {
    closeDialogs();
    void showAfterWarning(puzzle.currentGame, dailyDeal, log, () => puzzle.newGame(deal));
  }
}

/** What a `board` parameter asks for. If it holds no board, the player is told why. */
export function boardLink<T extends PuzzleTypes>(
  { puzzle: { currentGame }, formats, dailyDeal }: Importer<T>,
  given: string,
): AddressLink | undefined {
  const { parseBoard, formatBoard, read } = formats;
  const start = (log: LogOf<T>) => (
    showAfterWarning(currentGame, dailyDeal, log, () => currentGame.start(log.deal))
  );
  const board = parseBoard(given);
  if (!board.ok) {
    const { instead } = read(given);
    const action = instead && { label: instead.label, run: () => { void start(instead.log); } };
    if (action) notify(board.error, { action });
    else rejectParameter('board', given, board.error);
    return undefined;
  }
  const log = { deal: board.value, events: [] };
  const key = formatBoard(log) ?? given;
  return {
    key,
    satisfied: currentGame.phase.peek() === 'playing' && formatBoard(currentGame.log.peek()) === key,
    start: () => start(log),
  };
}
