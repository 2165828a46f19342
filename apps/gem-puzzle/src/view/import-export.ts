// The sliding puzzle's formats: how boards and moves are read from text and files, and written.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Files, ImportExport, Reading } from '@igroteka/puzzle-kit/ui/import/read';
import { button } from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { html, nothing } from 'lit-html';
import { formatSeries, parseBoard, parseSeries } from '../formats/board.ts';
import { formatPuzzle, parsePuzzle, type PuzzleError } from '../formats/puzzle.ts';
import { sizeOf } from '../rules/board.ts';
import {
  boardsOf, rules, type Deal, type Log, type SlidingTypes,
} from '../rules/game.ts';
import { lineOf, logOf } from '../rules/line.ts';
import { challengeRules } from '../state/challenge.ts';
import { moreText, text } from '../text/index.ts';
import type { App } from './app.ts';

/** A board or a game as a row in the table of many files. */
const files: Files<SlidingTypes> = {
  columns: [{ label: () => text.value.moves, format: String }],
  measure: (log) => Promise.resolve({
    caption: () => text.value.board(sizeOf(log.deal.tiles)),
    figures: [log.events.length > 0 ? fold(rules, log)?.moves : undefined],
  }),
};

function exportButtons(log: Log): unknown {
  const words = moreText.value.dialogs;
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
  if (!('twin' in error) || !error.twin) return undefined;
  return {
    label: () => moreText.value.dialogs.twin, log: logOf(error.twin, error.twinMoves ?? []),
  };
}

/** Undefined for text that is no marathon or relay. */
function readSeries(input: string): Parsed<Deal, () => string> | undefined {
  const series = parseSeries(input);
  if (!series) return undefined;
  if (series.ok) {
    const [tiles, ...later] = series.value;
    return parsed({ tiles, later, ranked: false });
  }
  const { error } = series;
  return refused(() => (error.cause === 'no-course'
    ? moreText.value.dialogs.noCourse(error.boards)
    : moreText.value.dialogs.inBoard(error.board, moreText.value.explainFault(error.error))));
}

export const createFormats = (
  { stage, features, gallery }: Pick<App, 'stage' | 'features' | 'gallery'>,
): ImportExport<SlidingTypes> => ({
  about: () => moreText.value.dialogs.formats,
  example: '8 2 0/4 6 1/3 7 5\nR2U2LD',
  parseBoard(input) {
    const series = readSeries(input);
    if (series) return series;
    const board = parseBoard(input);
    return board.ok
      ? parsed({ tiles: board.value, ranked: false })
      : refused(() => moreText.value.explainFault(board.error));
  },
  formatBoard: ({ deal }) => formatSeries(boardsOf(deal)),
  // Moves that come alone are tried from the position on the board, and then from its shuffle.
  read(input) {
    const series = readSeries(input);
    if (series) return series.ok ? parsed({ deal: series.value, events: [] }) : series;
    const { tiles, deal } = stage.state.peek();
    const here = parsePuzzle(input, tiles);
    const misfits = !here.ok && ['impossible-move', 'past-goal'].includes(here.error.cause);
    const read = misfits ? parsePuzzle(input, deal.tiles) : here;
    return read.ok
      ? parsed(logOf(read.value.tiles, read.value.moves))
      : {
        ...refused(() => moreText.value.explainFault(read.error)), instead: twinOffer(read.error),
      };
  },
  files,
  onPicture: (file) => { void features.dialogs.use(({ takePhoto }) => takePhoto(file)); },
  exports: exportButtons,
  challenge: challengeRules,
  nameBoard: ({ tiles }) => `${text.value.title} ${sizeOf(tiles)}×${sizeOf(tiles)}`,
  showsPhoto: () => ['photo', 'site'].includes(gallery.shown.value?.name ?? ''),
});
