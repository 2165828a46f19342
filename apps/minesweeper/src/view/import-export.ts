// Minesweeper's formats of boards and recordings, as the import and share dialogs take them.
import { type Parsed, refused } from '@igroteka/game-core/parsed';
import type { Files, ImportExport } from '@igroteka/puzzle-kit/ui/import/read';
import { button } from '@igroteka/ui-kit/controls';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { canDownload, saveFile } from '@igroteka/ui-kit/controls/files';
import { formatNumber, formatSeconds } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { formatShortBoard, parseBoard } from '../formats/board.ts';
import type { Fault } from '../formats/fault.ts';
import { formatMbf } from '../formats/mbf.ts';
import { isRawvf, parseRawvf } from '../formats/rawvf.ts';
import { recogniseBinary, recogniseText } from '../formats/recognise.ts';
import { clickCounts } from '../formats/recording.ts';
import { formatTextBoard } from '../formats/text-board.ts';
import { boardOf, type Log, type MineTypes } from '../rules/game.ts';
import { challengeRules } from '../state/challenge.ts';
import type { MinePuzzle } from '../state/puzzle.ts';
import { scoreRecording } from '../state/review.ts';
import { moreText, text as screenText } from '../text/index.ts';

const explainFault = (fault: Fault): string => (
  (moreText.value.faults[fault.cause] as (known: Fault) => string)(fault)
);

/** A refusal's sentence is made when it is shown, and so follows the language. */
const withSentence = <Value>(read: Parsed<Value, Fault>): Parsed<Value, () => string> => (
  read.ok ? read : refused(() => explainFault(read.error))
);

/** What only files need: the readers of binary recordings, and a game's row in a table of many. */
const createFiles = (solver: MinePuzzle['solver']): Files<MineTypes> => ({
  readBinary(bytes, content, name) {
    const read = recogniseBinary(bytes, name);
    // Converters copy a player's name into RAWVF byte for byte, control characters included.
    return withSentence(!read.ok && isRawvf(content) ? parseRawvf(content) : read);
  },
  columns: [
    { label: () => moreText.value.figures.time, format: formatSeconds },
    { label: () => '3BV', format: String },
    { label: () => moreText.value.figures.speed, format: (speed) => formatNumber(speed, 2) },
    {
      label: () => moreText.value.figures.efficiency,
      short: () => moreText.value.review.short.efficiency,
      format: (percent) => `${Math.round(percent)}%`,
    },
    {
      label: () => moreText.value.review.accuracy,
      short: () => moreText.value.review.short.accuracy,
      format: (share) => `${Math.floor(share * 100)}%`,
    },
  ],
  async measure(log, signal) {
    const { width, height, mines } = log.deal;
    const {
      phase, ms, bbbv, speed, efficiency, accuracy,
    } = await scoreRecording({ solver }, log, signal);
    return {
      caption: () => `${moreText.value.review.outcomes[phase]} · ${width}×${height}/${mines}`,
      figures: [ms, bbbv, speed, efficiency, accuracy],
    };
  },
});

function exportButtons(log: Log): unknown {
  const words = moreText.value.dialogs;
  const board = boardOf(log);
  const name = `minesweeper-${board.width}x${board.height}x${board.mines}`;
  const exportButton = (label: string, onClick: () => unknown) => button({ label, onClick });
  return html`
    <h3>${words.exports}</h3>
    ${exportButton(words.copyText, () => copyText(formatTextBoard(board)))}
    ${canDownload() ? html`<div class="row fill">
      ${exportButton(words.saveText, () => saveFile(`${name}.txt`, formatTextBoard(board), 'text/plain'))}
      ${exportButton(words.saveMbf, () => saveFile(`${name}.mbf`, formatMbf(board)))}
    </div>` : nothing}`;
}

export const createFormats = (solver: MinePuzzle['solver']): ImportExport<MineTypes> => ({
  about: () => moreText.value.dialogs.formats,
  example: '*..../...../..*../...../....*',
  parseBoard: (text) => withSentence(parseBoard(text)),
  formatBoard: (log) => log.deal.layout && formatShortBoard(boardOf(log)),
  read: (text) => withSentence(recogniseText(text)),
  files: createFiles(solver),
  isSecret: true,
  exports: exportButtons,
  challenge: challengeRules,
  nameBoard: ({ width, height }) => `${screenText.value.title} ${width}×${height}`,
  replayExtra: clickCounts,
});
