import { isOver } from '@igroteka/puzzle-kit/model/log';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { button } from '@igroteka/ui-kit/controls';
import { confirm } from '@igroteka/ui-kit/controls/dialog';
import { saveFile } from '@igroteka/ui-kit/controls/files';
import { openShare } from '@igroteka/puzzle-kit/ui/share';
import { html } from 'lit-html';
import { formatMbf } from '../../formats/mbf.ts';
import { formatShortBoard } from '../../formats/short-board.ts';
import { formatTextBoard } from '../../formats/text-board.ts';
import type { Log } from '../../rules/game.ts';
import { boardOf } from '../../rules/sharing.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { markAssisted } from '../coach/ask.ts';

async function share({ session }: App, log: Log): Promise<void> {
  const { puzzle } = session;
  if (log.deal.layout === undefined) {
    void openShare({ puzzle, more: () => html`<p>${dialogText.value.noBoardYet}</p>` });
    return;
  }
  const board = boardOf(log);
  const name = `minesweeper-${board.width}x${board.height}x${board.mines}`;
  const isSecret = log === session.log.peek() && !isOver(session.phase.peek());
  // The link is on show as soon as the dialog opens, so the question comes before that.
  if (isSecret && puzzle.score(session.state.peek()).ranked) {
    const agreed = await confirm({
      title: () => text.value.share,
      question: () => dialogText.value.exportWarning,
      yes: () => dialogText.value.shareAnyway,
    });
    if (!agreed) return;
    markAssisted(session);
  }
  const exportButton = (label: string, onClick: () => unknown) => button({ label, onClick });

  void openShare({
    puzzle,
    board: formatShortBoard(board),
    // A replay would show the mines of a game that is still being played.
    log: isSecret ? undefined : log,
    more: () => html`
      <h3>${dialogText.value.exports}</h3>
      ${exportButton(dialogText.value.copyText, () => copyText(formatTextBoard(board)))}
      <div class="row fill">
        ${exportButton(dialogText.value.saveText, () => saveFile(`${name}.txt`, formatTextBoard(board), 'text/plain'))}
        ${exportButton(dialogText.value.saveMbf, () => saveFile(`${name}.mbf`, formatMbf(board)))}
      </div>`,
  });
}

export const shareLog = (app: App, log: Log): void => { void share(app, log); };
