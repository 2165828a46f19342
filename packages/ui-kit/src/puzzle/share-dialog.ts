import type { Puzzle } from '@igroteka/game-core/log-format';
import type { GameLog } from '@igroteka/game-core/log';
import { html, nothing, type TemplateResult } from 'lit-html';
import { copyText, share } from '../clipboard.ts';
import { iconButton } from '../controls.ts';
import { openDialog } from '../dialog.ts';
import { texts } from '../language.ts';
import type { View } from '../mount.ts';
import { linkTo, replayLink } from './links.ts';

const text = texts({
  title: 'Поделиться',
  board: 'Ссылка на это поле',
  replay: 'Ссылка на повтор партии',
  copy: 'Скопировать',
  send: 'Отправить',
  note: 'Всё нужное лежит в самой ссылке: на сервер ничего не уходит.',
}, {
  title: 'Share',
  board: 'Link to this board',
  replay: 'Link to the replay',
  copy: 'Copy',
  send: 'Send',
  note: 'The link itself holds everything: nothing is sent to a server.',
});

const linkRow = (label: string, url: string): TemplateResult => html`
  <h3>${label}</h3>
  <div class="row">
    <input class="field" readonly aria-label=${label} .value=${url}
      @focus=${({ target }: { target: HTMLInputElement }) => target.select()}>
    ${iconButton({ icon: 'copy', label: `${text.value.copy}: ${label}`, onClick: () => { void copyText(url); } })}
    ${'share' in navigator ? iconButton({
      icon: 'share', label: `${text.value.send}: ${label}`, onClick: () => { void share({ url }); },
    }) : nothing}
  </div>`;

export async function openShare<Deal, Kind extends string, State>({
  puzzle, board, log, more,
}: {
  puzzle: Puzzle<Deal, Kind, State>;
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
    title: () => text.value.title,
    body: () => html`
      ${board === undefined ? nothing : linkRow(text.value.board, linkTo('board', board))}
      ${replay === undefined ? nothing : linkRow(text.value.replay, replay)}
      ${more?.()}
      ${board ?? replay ? html`<small>${text.value.note}</small>` : nothing}`,
  });
}
