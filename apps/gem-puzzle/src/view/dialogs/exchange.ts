// Boards and moves, in and out.
import { parsed, refused } from '@igroteka/game-core/parsed';
import type { Exchange, Reading } from '@igroteka/puzzle-kit/ui/open/exchange';
import { button } from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { html, nothing } from 'lit-html';
import { formatBoard, parseBoard } from '../../formats/board.ts';
import { formatPuzzle, parsePuzzle, type PuzzleError } from '../../formats/puzzle.ts';
import type { Log, SlidingTypes } from '../../rules/game.ts';
import { lineOf, logOf } from '../../rules/line.ts';
import { dialogText } from '../../text/dialogs.ts';
import { explainFault } from '../../text/faults.ts';
import type { App } from '../app.ts';
import { receivePhoto } from '../depth.ts';
import { files } from './files.ts';

function exportButtons(log: Log): unknown {
  const words = dialogText.value;
  const { tiles } = log.deal;
  const { moves } = lineOf(log);
  const copy = (label: string, content: string) => button({
    label, icon: 'copy', onClick: () => { void copyText(content); },
  });
  return html`
    <h3>${words.asText}</h3>
    <div class="row fill">
      ${copy(words.copyBoard, formatBoard(tiles))}
      ${moves.length > 0 ? copy(words.copyGame, formatPuzzle({ tiles, moves })) : nothing}
    </div>`;
}

function twinOffer(error: PuzzleError): Reading<SlidingTypes>['instead'] {
  if (error.cause !== 'unsolvable' || !error.twin) return undefined;
  return { label: () => dialogText.value.twin, log: logOf(error.twin, error.twinMoves ?? []) };
}

export const exchange = (app: App): Exchange<SlidingTypes> => ({
  about: () => dialogText.value.formats,
  example: '8 2 0/4 6 1/3 7 5\nR2U2LD',
  parseBoard(text) {
    const board = parseBoard(text);
    return board.ok
      ? parsed({ tiles: board.value, ranked: false })
      : refused(() => explainFault(board.error));
  },
  formatBoard: ({ deal }) => formatBoard(deal.tiles),
  // Moves that come alone are tried from the position on the board, and then from its shuffle.
  read(text) {
    const { tiles, deal } = app.stage.state.peek();
    const here = parsePuzzle(text, tiles);
    const read = here.ok ? here : parsePuzzle(text, deal.tiles);
    return read.ok
      ? parsed(logOf(read.value.tiles, read.value.moves))
      : { ...refused(() => explainFault(read.error)), instead: twinOffer(read.error) };
  },
  files: () => Promise.resolve(files),
  onPicture: (file) => receivePhoto(app, file),
  exports: exportButtons,
});
