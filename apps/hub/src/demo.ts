// A live embed of one game, with its options and the snippet that reproduces it.
import { copyText } from '@igroteka/ui-kit/controls/clipboard';
import { button, select } from '@igroteka/ui-kit/controls';
import { language } from '@igroteka/ui-kit/language';
import { styles, type View } from '@igroteka/ui-kit/controls/mount';
import type { Preferences } from '@igroteka/ui-kit/page/preferences';
import { effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { HubGame } from './games.ts';
import { text } from './text/index.ts';

const SHARED_OPTIONS = { lang: ['ru', 'en'], theme: ['light', 'dark'], sound: ['on', 'off'] };

export function createDemo(game: HubGame, preferences: Preferences): View {
  const tag = `igroteka-${game.id}`;
  const loader = new URL(`${game.id}/embed.js`, window.location.href).href;
  const options = Object.entries({ ...game.parameters, ...SHARED_OPTIONS })
    .filter(([, values]) => values.length > 0);
  const chosen = signal<Record<string, string>>({});
  const element = document.createElement(tag);

  element.setAttribute('save', 'demo');
  effect(() => {
    // Until an option says otherwise, the demo follows the hub's own language and theme.
    const inherited: Partial<Record<string, string>> = {
      lang: preferences.value.lang, theme: preferences.value.theme,
    };
    for (const [name] of options) {
      const value = chosen.value[name] || inherited[name];
      if (value) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  });
  document.head.append(Object.assign(document.createElement('script'), { src: loader }));

  function snippet(): string {
    const attributes = Object.entries(chosen.value)
      .map(([name, value]) => (value ? ` ${name}="${value}"` : ''));
    return `<script src="${loader}"></script>\n<${tag}${attributes.join('')}></${tag}>`;
  }

  function option([name, values]: [string, string[]]): unknown {
    const label = text.value.options[name] ?? name;
    return html`<label><small>${label}</small>${select({
      label,
      options: ['', ...values].map((value) => ({
        value, label: value ? text.value.values[value] ?? value : text.value.unset,
      })),
      value: chosen.value[name] || '',
      onChange: (value) => { chosen.value = { ...chosen.value, [name]: value }; },
    })}</label>`;
  }

  return () => html`
    <article class="demo" aria-labelledby="demo-${game.id}" ${styles({ '--colour': game.colour })}>
      <div class="demo-setup">
        <h3 id="demo-${game.id}">${game.name[language.value]}</h3>
        <div class="demo-options">${options.map(option)}</div>
        <code role="figure" aria-label=${text.value.code}>${snippet()}</code>
        ${button({ label: text.value.copy, icon: 'copy', onClick: () => { void copyText(snippet()); } })}
      </div>
      ${element}
    </article>`;
}
