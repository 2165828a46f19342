import { html, nothing, type TemplateResult } from 'lit-html';
import { copyText, share } from '@igroteka/ui-kit/controls/clipboard';
import { iconButton } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { shareText } from '../../text/share.ts';
import type { GameLog } from '../../model/log.ts';
import type { StorableRules } from '../../model/log-format.ts';
import { linkTo, replayLink } from './links.ts';

const linkRow = (label: string, url: string): TemplateResult => html`
  <h3>${label}</h3>
  <div class="row">
    <input class="field" readonly aria-label=${label} .value=${url}
      @focus=${({ target }: { target: HTMLInputElement }) => target.select()}>
    ${iconButton({ icon: 'copy', label: `${shareText.value.copy}: ${label}`, onClick: () => { void copyText(url); } })}
    ${'share' in navigator ? iconButton({
      icon: 'share', label: `${shareText.value.send}: ${label}`, onClick: () => { void share({ url }); },
    }) : nothing}
  </div>`;

export async function openShare<Deal, Kind extends string, State>({
  puzzle, board, log, more,
}: {
  puzzle: StorableRules<Deal, Kind, State>;
  /** The value of the `board` parameter; absent while there is no board yet. */
  board?: string;
  /** The game to offer as a replay. */
  log?: GameLog<Deal, Kind>;
  /** The game's own exports. */
  more?: View;
}): Promise<void> {
  // Made before any click: a share sheet opens only straight from a gesture.
  const replay = log && await replayLink(puzzle, log);
  openDialog({
    title: () => shareText.value.title,
    body: () => html`
      ${board === undefined ? nothing : linkRow(shareText.value.board, linkTo('board', board))}
      ${replay === undefined ? nothing : linkRow(shareText.value.replay, replay)}
      ${more?.()}
      ${board ?? replay ? html`<small>${shareText.value.note}</small>` : nothing}`,
  });
}
