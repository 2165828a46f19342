// The menu: the game's entries in groups, then sound, theme and language.
import { html, nothing } from 'lit-html';
import { iconButton } from '../controls/controls.ts';
import { openDialog } from '../controls/dialog.ts';
import { isFramed, openOwnTab } from '../embed/host.ts';
import { icon, type IconName } from '../controls/icons.ts';
import { followBack } from './back.ts';
import { explainEmptyApp, openBackup } from './backup-dialog.ts';
import { watchIncoming } from './backup-restore.ts';
import type { Page } from './page.ts';
import { languageSwitch, soundSwitch, themeSwitch } from './preference-controls.ts';
import { volumeSlider } from './volume-slider.ts';
import { kitMoreText, kitText } from '../text/index.ts';

// It shares the menu's script.
export { receiveIncoming } from './backup-restore.ts';

export interface MenuItem {
  /** The heading that it stands under. The backup joins the last group. */
  group?: string;
  icon: IconName;
  label: string;
  run: () => unknown;
}

/** Out of a frame to a tab of its own; or to the hub, where the site has marked that it has one. */
function exitLink(): unknown {
  const [{ ownTab }, { allGames }] = [kitText.value, kitMoreText.value];
  if (isFramed()) return iconButton({ icon: 'share', label: ownTab, onClick: openOwnTab });
  const hub = document.querySelector<HTMLMetaElement>('meta[name="igroteka-hub"]')?.content;
  return hub ? html`<a class="button" href=${hub}>${icon('home')}<span>${allGames}</span></a>` : nothing;
}

function groupsView(items: readonly MenuItem[], close: () => void): unknown {
  return [...new Set(items.map(({ group }) => group))].map((group) => html`
    <div class="menu-group" role="group" aria-label=${group ?? nothing}>
      <small aria-hidden="true">${group}</small>
      <div class="menu">${items.filter((item) => item.group === group).map((item) => html`
        <button type="button" @click=${() => { close(); item.run(); }}
        >${icon(item.icon)}<span>${item.label}</span>${icon('right')}</button>`)}
      </div>
    </div>`);
}

function openMenu({ store, preferences }: Page, gameItems: () => readonly MenuItem[]): void {
  const backup = (): MenuItem => ({
    group: gameItems().at(-1)?.group,
    icon: 'download',
    label: kitMoreText.value.backup.name,
    run: () => openBackup(store),
  });
  openDialog({
    title: () => kitText.value.menu,
    look: 'main-menu',
    body: (close) => html`
      ${groupsView([...gameItems(), backup()], close)}
      <div class="row">${soundSwitch(preferences, 'quiet')}${volumeSlider(preferences)}${exitLink()}</div>
      <div class="row fill">${themeSwitch(preferences)}${languageSwitch(preferences)}</div>`,
  });
}

/** Runs once, when the menu's script has arrived. */
export function createMenu({ store }: Page): typeof openMenu {
  followBack();
  watchIncoming(store);
  void explainEmptyApp(store);
  return openMenu;
}
