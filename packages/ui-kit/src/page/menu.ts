// The one menu, behind which all depth sits: the game's items, then those of every game.
import { html, nothing } from 'lit-html';
import { openDialog } from '../controls/dialog.ts';
import { isFramed, openOwnTab } from '../embed/host.ts';
import { icon, type IconName } from '../controls/icons.ts';
import { lazily } from './lazy.ts';
import type { Page } from './page.ts';
import { soundSwitch, themeSwitch, volumeSlider } from './preference-controls.ts';
import { kitText } from '../text/index.ts';

export interface MenuItem {
  icon: IconName;
  label: string;
  run: () => void;
}

/** Only a site that has the hub marks its games with it. */
const hubAddress = (): string | undefined => document
  .querySelector<HTMLMetaElement>('meta[name="igroteka-hub"]')?.content;

export function openMenu({ store, preferences }: Page, gameItems: () => readonly MenuItem[]): void {
  const hub = isFramed() ? undefined : hubAddress();
  const items = (): MenuItem[] => [
    ...gameItems(),
    {
      icon: 'download',
      label: kitText.value.backup,
      run: () => lazily(() => import('./backup-dialog.ts'), ({ openBackup }) => openBackup(store)),
    },
    ...isFramed() ? [{ icon: 'share' as const, label: kitText.value.ownTab, run: openOwnTab }] : [],
  ];
  openDialog({
    title: () => kitText.value.menu,
    body: (close) => html`
      <div class="menu">
        ${items().map((item) => html`
          <button type="button" @click=${() => { close(); item.run(); }}
          >${icon(item.icon)}<span>${item.label}</span>${icon('right')}</button>`)}
        ${hub ? html`<a href=${hub}>${icon('home')}<span>${kitText.value.allGames}</span>${icon('right')}</a>` : nothing}
      </div>
      <div class="row">${soundSwitch(preferences, 'quiet')}${volumeSlider(preferences)}</div>
      ${themeSwitch(preferences)}`,
  });
}
