// Boards and moves, in and out.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import type { ImportExport, Reading } from '@igroteka/puzzle-kit/ui/open/exchange';
import { button } from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { html, nothing } from 'lit-html';
import { parseBoard } from '../../formats/board.ts';
import { formatPuzzle, parsePuzzle, type PuzzleError } from '../../formats/puzzle.ts';
import { formatSeries, parseSeries } from '../../formats/series.ts';
import {
  boardsOf, type Deal, type Log, type SlidingTypes,
} from '../../rules/game.ts';
import { lineOf, logOf } from '../../rules/line.ts';
import { dialogText } from '../../text/dialogs.ts';
import { explainFault } from '../../text/faults.ts';
import type { App } from '../app.ts';
import { receivePhoto } from '../depth.ts';
import { files } from './files.ts';

function exportButtons(log: Log): unknown {
  const words = dialogText.value;
  const { tiles, later } = log.deal;
  // The moves of a series travel in its replay link alone.
  const moves = later?.length ? [] : lineOf(log).moves;
  const copy = (label: string, content: string) => button({
    label, icon: 'copy', onClick: () => { void copyText(content); },
  });
  return html`
    <h3>${words.asText}</h3>
    <div class="row fill">
      ${copy(later?.length ? words.copyBoards : words.copyBoard, formatSeries(boardsOf(log.deal)))}
      ${moves.length > 0 ? copy(words.copyGame, formatPuzzle({ tiles, moves })) : nothing}
    </div>`;
}

function twinOffer(error: PuzzleError): Reading<SlidingTypes>['instead'] {
  if (error.cause !== 'unsolvable' || !error.twin) return undefined;
  return { label: () => dialogText.value.twin, log: logOf(error.twin, error.twinMoves ?? []) };
}

/** Undefined for text that is no marathon or relay. */
function readSeries(text: string): Parsed<Deal, () => string> | undefined {
  const series = parseSeries(text);
  if (!series) return undefined;
  if (series.ok) {
    const [tiles, ...later] = series.value;
    return parsed({ tiles, later, ranked: false });
  }
  const { error } = series;
  return refused(() => (error.cause === 'no-course'
    ? dialogText.value.noCourse(error.boards)
    : dialogText.value.inBoard(error.board, explainFault(error.error))));
}

export const exchange = (app: App): ImportExport<SlidingTypes> => ({
  about: () => dialogText.value.formats,
  example: '8 2 0/4 6 1/3 7 5\nR2U2LD',
  parseBoard(text) {
    const series = readSeries(text);
    if (series) return series;
    const board = parseBoard(text);
    return board.ok
      ? parsed({ tiles: board.value, ranked: false })
      : refused(() => explainFault(board.error));
  },
  formatBoard: ({ deal }) => formatSeries(boardsOf(deal)),
  // Moves that come alone are tried from the position on the board, and then from its shuffle.
  read(text) {
    const series = readSeries(text);
    if (series) return series.ok ? parsed({ deal: series.value, events: [] }) : series;
    const { tiles, deal } = app.stage.state.peek();
    const here = parsePuzzle(text, tiles);
    const misfits = !here.ok && ['impossible-move', 'past-goal'].includes(here.error.cause);
    const read = misfits ? parsePuzzle(text, deal.tiles) : here;
    return read.ok
      ? parsed(logOf(read.value.tiles, read.value.moves))
      : { ...refused(() => explainFault(read.error)), instead: twinOffer(read.error) };
  },
  files: () => Promise.resolve(files),
  onPicture: (file) => receivePhoto(app, file),
  exports: exportButtons,
});
