// Boards and recordings, in and out.
import type { ImportExport } from '@igroteka/puzzle-kit/ui/open/exchange';
import { button } from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { saveFile } from '@igroteka/ui-kit/controls/files';
import { html } from 'lit-html';
import { parseBoard } from '../../formats/board.ts';
import { formatMbf } from '../../formats/mbf.ts';
import { recogniseText } from '../../formats/recognise.ts';
import { formatShortBoard } from '../../formats/short-board.ts';
import { formatTextBoard } from '../../formats/text-board.ts';
import type { Log, MineTypes } from '../../rules/game.ts';
import { boardOf } from '../../rules/sharing.ts';
import { dialogText } from '../../text/dialogs.ts';
import { worded } from '../../text/faults.ts';
import type { App } from '../app.ts';

function exportButtons(log: Log): unknown {
  const words = dialogText.value;
  const board = boardOf(log);
  const name = `minesweeper-${board.width}x${board.height}x${board.mines}`;
  const exportButton = (label: string, onClick: () => unknown) => button({ label, onClick });
  return html`
    <h3>${words.exports}</h3>
    ${exportButton(words.copyText, () => copyText(formatTextBoard(board)))}
    <div class="row fill">
      ${exportButton(words.saveText, () => saveFile(`${name}.txt`, formatTextBoard(board), 'text/plain'))}
      ${exportButton(words.saveMbf, () => saveFile(`${name}.mbf`, formatMbf(board)))}
    </div>`;
}

export const exchange = (app: App): ImportExport<MineTypes> => ({
  about: () => dialogText.value.formats,
  example: '*..../...../..*../...../....*',
  parseBoard: (text) => worded(parseBoard(text)),
  formatBoard: (log) => log.deal.layout && formatShortBoard(boardOf(log)),
  read: (text) => worded(recogniseText(text)),
  files: async () => (await import('./files.ts')).filesOf(app),
  isSecret: true,
  exports: exportButtons,
});
