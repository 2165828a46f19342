import '@igroteka/ui-kit/styles.css';
import './hub.css';
import { createStore } from '@igroteka/game-core/storage/store';
import { button } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { language } from '@igroteka/ui-kit/language';
import { createElement, mount, styles } from '@igroteka/ui-kit/controls/mount';
import { keepOffline } from '@igroteka/ui-kit/offline';
import { lazyFeature, prefetchWhenIdle } from '@igroteka/ui-kit/page/lazy';
import { createNoticeArea } from '@igroteka/ui-kit/page/notices';
import { languageSwitch, themeSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { loadPreferences, type Preferences } from '@igroteka/ui-kit/page/preferences';
import { html, type TemplateResult } from 'lit-html';
import { createDemo } from './demo.ts';
import { accentOf, games, type HubGame } from './games.ts';
import logo from './icon.svg';
import { shareLanguage } from './shared-language.ts';
import { text } from './text/index.ts';

/** The link passes the theme and language on, since the game may not see the hub's storage. */
function addressOf({ id }: HubGame, preferences: Preferences): string {
  const { lang, theme } = preferences.value;
  const namesLanguage = lang !== 'ru' || 'lang' in preferences.given.value;
  const params = { ...namesLanguage && { lang }, ...theme !== 'auto' && { theme } };
  const query = new URLSearchParams(params).toString();
  return query ? `${id}/?${query}` : `${id}/`;
}

const card = (game: HubGame, preferences: Preferences): TemplateResult => html`
  <a class="game" href=${addressOf(game, preferences)} ${styles(accentOf(game))}>
    <img src=${game.cover} alt="" width="1200" height="630">
    <h2>${game.name[language.value]}</h2>
    <p>${game.description[language.value]}</p>
    <span class="button accent">${icon('play')}${text.value.play}</span>
  </a>`;

async function start(): Promise<void> {
  createNoticeArea();
  const store = createStore('hub');
  const preferences = await loadPreferences(store);
  shareLanguage(store, preferences, games.map(({ id }) => id));
  const clipboard = lazyFeature(() => import('@igroteka/ui-kit/controls/clipboard'), ({ copyText }) => copyText);
  const copy = (content: string) => clipboard.use((copyText) => copyText(content));
  const demos = games.map((game) => createDemo(game, preferences, copy));
  const backup = lazyFeature(() => import('@igroteka/ui-kit/page/backup-dialog'), ({ openBackup }) => openBackup);
  const showBackup = () => backup.use((openBackup) => openBackup(store));
  const root = createElement('div', 'hub');
  mount(root, () => {
    document.title = text.value.title;
    return html`
      <header class="top">
        <h1><img src=${logo} alt="" width="36" height="36">${text.value.title}</h1>
        ${languageSwitch(preferences)}
      </header>
      <main>
        <div class="intro"><p class="headline">${text.value.headline}</p><p>${text.value.lead}</p></div>
        <div class="games">${games.map((game) => card(game, preferences))}</div>
        <div class="backup">${button({
          label: text.value.backup, icon: 'download', look: 'quiet', onClick: showBackup,
        })}</div>
        <div class="intro"><h2 class="headline">${text.value.embedTitle}</h2><p>${text.value.embedLead}</p></div>
        ${demos.map((demo) => demo())}
      </main>
      <footer><small>${text.value.footer}</small>${themeSwitch(preferences)}</footer>`;
  });
  document.body.append(root);
  prefetchWhenIdle([clipboard, backup]);
  // The dev server has no worker for the hub.
  if (import.meta.env.PROD) void keepOffline();
}

void start();
