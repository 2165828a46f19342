// The frame of every game: a header with its name, language, sound and menu, above its own screen.
import { effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { iconButton } from '../controls/controls.ts';
import { emit, isFramed, onHostCommand } from '../embed/host.ts';
import { language } from '../language/language.ts';
import { lazyFeature, prefetchWhenIdle, type Feature } from './lazy.ts';
import type { MenuItem } from './menu.ts';
import { createElement, mount, type View } from '../controls/mount.ts';
import type { Page } from './page.ts';
import { languageSwitch, soundSwitch } from './preference-controls.ts';
import { kitText } from '../text/index.ts';

export interface Shell {
  title: () => string;
  /** The tab's title, where it is more than the game's name. */
  tabTitle?: () => string;
  /** Something urgent, shown in the name's place. */
  lead?: View;
  /** The middle of the header, and buttons before the shared ones. */
  middle?: View;
  tools?: View;
  menu: () => readonly MenuItem[];
  main: HTMLElement;
  /** The game's lazy features, in the order in which to fetch them once it is on screen. */
  features: readonly Pick<Feature<unknown>, 'prefetch'>[];
  /** What the embed element's `newGame()` does. */
  newGame: () => void;
}

export const importMenu = () => import('./menu.ts');

/** Whether the player may be unable to read the page. Anyone else finds the switch in the menu. */
const isForeign = (): boolean => !navigator.languages.some((tag) => tag.startsWith(language.value));

/** Puts the game on the page, and tells an embedding host that it is ready. */
export function showShell(page: Page, shell: Shell): HTMLElement {
  const { preferences } = page;
  const logo = document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href;
  const menu = lazyFeature(importMenu, ({ createMenu }) => createMenu(page));
  const offline = lazyFeature(() => import('../offline/register.ts'), ({ goOffline }) => goOffline(), []);
  const showMenu = (): void => { void menu.use((openMenu) => openMenu(page, shell.menu)); };
  const root = createElement('div', 'shell');
  const header = createElement('header', page.isMinimal ? '' : 'top');
  mount(header, page.isMinimal ? () => html`<h1 class="unseen">${shell.title()}</h1>` : () => html`
    <div class="top-lead">${shell.lead?.()}</div>
    <h1><img src=${logo} alt="" width="40" height="40">${shell.title()}</h1>
    <div class="top-middle">${shell.middle?.()}</div>
    <div class="top-tools">
      ${shell.tools?.()}
      ${isForeign() ? languageSwitch(preferences) : nothing}
      ${soundSwitch(preferences)}
      ${iconButton({
        icon: 'menu', label: kitText.value.menu, look: 'open-menu', onClick: showMenu,
      })}
    </div>`);
  effect(() => {
    document.title = (shell.tabTitle ?? shell.title)();
  });
  root.append(header, shell.main);
  document.body.append(root);
  onHostCommand({ newGame: shell.newGame, setAttribute: preferences.override });
  emit('ready');
  prefetchWhenIdle([...shell.features, menu]);
  // Not when idle: a tab that opens in the background is never painted, and must still notify.
  if (!isFramed()) void offline.prefetch();
  return root;
}
