// The page for site owners: a live embed of each game to set up, and its snippet.
import './configurator.css';
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import type { View } from '@igroteka/ui-kit/controls/mount';
import type { Preferences } from '@igroteka/ui-kit/page/preferences';
import { html } from 'lit-html';
import { createDemo } from './demo.ts';
import { games } from '../games.ts';
import { moreText, text } from '../text/index.ts';

export function createConfigurator(preferences: Preferences): View {
  const demos = games.map((game) => createDemo(game, preferences, copyText));
  return () => html`
    <div class="intro"><h2 class="headline">${text.value.forSites}</h2><p>${moreText.value.lead}</p></div>
    ${demos.map((demo) => demo())}`;
}
