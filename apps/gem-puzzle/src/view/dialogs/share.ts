import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { button } from '@igroteka/ui-kit/controls';
import { openShare } from '@igroteka/puzzle-kit/ui/share';
import { html, nothing } from 'lit-html';
import { formatBoard } from '../../formats/board.ts';
import { formatPuzzle } from '../../formats/puzzle.ts';
import type { Log } from '../../rules/game.ts';
import { lineOf } from '../../rules/line.ts';
import { dialogText } from '../../text/dialogs.ts';
import type { App } from '../app.ts';

export function shareGame({ session }: App, log: Log = session.log.peek()): Promise<void> {
  const { tiles } = log.deal;
  const { moves } = lineOf(log);
  const copy = (label: string, content: string) => button({
    label, icon: 'copy', onClick: () => { void copyText(content); },
  });
  return openShare({
    puzzle: session.puzzle,
    board: formatBoard(tiles),
    log: moves.length > 0 ? log : undefined,
    more: () => html`
      <h3>${dialogText.value.asText}</h3>
      <div class="row fill">
        ${copy(dialogText.value.copyBoard, formatBoard(tiles))}
        ${moves.length > 0 ? copy(dialogText.value.copyGame, formatPuzzle({ tiles, moves })) : nothing}
      </div>`,
  });
}
