// The hub has two pages: today's, and at `?page=embed` the configurator. They share one file, so
// that both work offline and under every host's rules for folders and extensions.
import '@igroteka/ui-kit/styles.css';
import './hub.css';
import { createStore } from '@igroteka/game-core/storage/store';
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';
import { keepOffline } from '@igroteka/ui-kit/offline';
import { lazyFeature } from '@igroteka/ui-kit/page/lazy';
import { createNoticeArea } from '@igroteka/ui-kit/page/notices';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import { languageSwitch, themeSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { loadPreferences, type Preferences } from '@igroteka/ui-kit/page/preferences';
import { html } from 'lit-html';
import logo from '../art/icon.svg';
import { games } from './games.ts';
import { shareLanguage } from './shared-language.ts';
import { text } from './text/index.ts';
import { createTodayPage } from './today-page.ts';

/** Each game keeps its own files, by its own worker, so one visit here makes all play offline. */
function keepSiteOffline(): void {
  void keepOffline();
  // Registering a known worker does not look for a new version of it.
  games.forEach(({ id }) => {
    keepOffline(`${id}/`).then((registration) => registration?.update()).catch(() => undefined);
  });
}

function loadConfigurator(preferences: Preferences): View {
  const feature = lazyFeature(
    () => import('./configurator/configurator.ts'),
    ({ createConfigurator }) => createConfigurator(preferences),
  );
  void feature.use();
  return () => feature.value?.();
}

async function start(): Promise<void> {
  await createNoticeArea();
  const store = createStore('hub');
  const preferences = await loadPreferences(store);
  const shared = shareLanguage(store, preferences, games.map(({ id }) => id));
  const isToday = parameter('page') !== 'embed';
  const content = isToday ? await createTodayPage(store, shared) : loadConfigurator(preferences);
  const root = createElement('div', 'hub');
  mount(root, () => {
    const { title, forSites, footer } = text.value;
    const name = html`<img src=${logo} alt="" width="36" height="36">${title}`;
    document.title = isToday ? title : `${forSites} · ${title}`;
    return html`
      <header class="top">
        <h1>${isToday ? name : html`<a href=${shared.addressOf()}>${name}</a>`}</h1>
        ${languageSwitch({ ...preferences, set: shared.set })}
      </header>
      <main>${content()}</main>
      <footer><small>${footer}</small>${themeSwitch(preferences)}</footer>`;
  });
  document.body.append(root);
  // The dev server has no worker for the hub.
  if (import.meta.env.PROD) keepSiteOffline();
}

void start();
