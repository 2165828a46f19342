// The front page: today's date, each game's state, and the links below them.
import type { Store } from '@igroteka/game-core/storage/store';
import { button } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { language } from '@igroteka/ui-kit/language';
import { lazyFeature, prefetchWhenIdle } from '@igroteka/ui-kit/page/lazy';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { gameRow } from './game-row.ts';
import { games } from './games.ts';
import type { SharedLanguage } from './shared-language.ts';
import { text } from './text/index.ts';
import { watchToday } from './today.ts';

/** A database that hangs must not keep the page from showing. */
const FIRST_READ_MS = 1000;

function dateHeading(now: Date): unknown {
  const part = (options: Intl.DateTimeFormatOptions): string => (
    now.toLocaleDateString(language.value, options)
  );
  return html`<div class="intro date">
    <p>${part({ weekday: 'long' })}</p><p class="headline">${part({ day: 'numeric', month: 'long' })}</p>
  </div>`;
}

export async function createTodayPage(store: Store, shared: SharedLanguage): Promise<View> {
  const ids = games.map(({ id }) => id);
  const today = watchToday(ids);
  const hasPlayed = (): boolean => Object.values(today.states.value).some(Boolean);
  const install = signal<() => void>();

  const backup = lazyFeature(() => import('@igroteka/ui-kit/page/backup-dialog'), (module) => {
    if (!hasPlayed()) void module.explainEmptyApp(store);
    return () => module.openBackup(store, today.refresh);
  });
  const offer = lazyFeature(() => import('@igroteka/ui-kit/offline/install'), (module) => {
    const isTime = module.createHubOffer(store, ids);
    const check = (): void => { if (!document.hidden && isTime()) install.value = module.install; };
    window.addEventListener('beforeinstallprompt', check);
    today.now.subscribe(check);
  });

  function acceptOffer(): void {
    install.peek()?.();
    install.value = undefined;
  }

  const timeout = new Promise((resolve) => { setTimeout(resolve, FIRST_READ_MS); });
  await Promise.race([today.ready, timeout]);
  prefetchWhenIdle([offer, backup]);

  return () => html`
    ${hasPlayed() ? dateHeading(today.now.value) : html`
      <div class="intro welcome"><p class="headline">${text.value.headline}</p><p>${text.value.lead}</p></div>`}
    <div class="games">${games.map((game) => gameRow(game, today.states.value[game.id], shared))}</div>
    <div class="links">
      ${install.value ? button({
        label: text.value.install, icon: 'home', look: 'quiet', onClick: acceptOffer,
      }) : nothing}
      <a class="button quiet" href=${shared.addressOf(undefined, { page: 'embed' })}
        >${icon('grid')}<span>${text.value.forSites}</span></a>
      ${button({
        label: text.value.backup, icon: 'download', look: 'quiet', onClick: () => backup.use((open) => open()),
      })}
    </div>`;
}
