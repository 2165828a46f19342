// A live embed of one game, with its options and the snippet that reproduces it.
import { button } from '@igroteka/ui-kit/controls';
import { language } from '@igroteka/ui-kit/language';
import { styles, type View } from '@igroteka/ui-kit/controls/mount';
import type { Preferences } from '@igroteka/ui-kit/page/preferences';
import { computed, effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { accentOf, type HubGame } from '../games.ts';
import {
  choiceOption, colourOption, photoOption, type Option,
} from './options.ts';
import {
  attributesOf, choicesOf, demoSave, snippetOf, type Attributes,
} from './attributes.ts';
import { moreText as text } from '../text/index.ts';

const PHOTO = 'picture-src';

function showAttributes(element: Element, attributes: Attributes): void {
  element.getAttributeNames().filter((name) => !(name in attributes))
    .forEach((name) => element.removeAttribute(name));
  Object.entries(attributes).forEach(([name, value = '']) => element.setAttribute(name, value));
}

export function createDemo(
  game: HubGame,
  preferences: Preferences,
  copy: (content: string) => unknown,
): View {
  const tag = `igroteka-${game.id}`;
  const loader = new URL(`${game.id}/embed.js`, window.location.href).href;
  const chosen = signal<Attributes>({});
  // The snippet has the photo's file name, but the demo shows it through this object URL.
  let photoAddress = '';
  const attributes = computed(() => {
    const { lang, theme } = preferences.value;
    return attributesOf(game, { lang, theme }, chosen.value);
  });
  const snippet = computed(() => snippetOf(tag, loader, attributes.value));
  const element = document.createElement(tag);

  effect(() => showAttributes(element, {
    save: demoSave(game, attributes.value),
    ...attributes.value,
    ...attributes.value[PHOTO] && { [PHOTO]: photoAddress },
  }));
  const hasFailed = signal(false);
  document.head.append(Object.assign(document.createElement('script'), {
    src: loader, onerror: () => { hasFailed.value = true; },
  }));

  const option = (name: string): Option => ({
    name,
    labels: game.labels[language.value],
    value: attributes.value[name],
    set: (value) => { chosen.value = { ...chosen.value, [name]: value }; },
  });

  function choosePhoto(file?: File): void {
    URL.revokeObjectURL(photoAddress);
    photoAddress = file ? URL.createObjectURL(file) : '';
    option(PHOTO).set(encodeURIComponent(file?.name ?? ''));
  }

  // A background sets the theme, and the owner's photo replaces the picture.
  const isOffered = ([name]: [string, string[]]): boolean => (
    !(name === 'theme' && attributes.value.background) && !(name === 'picture' && attributes.value[PHOTO])
  );

  return () => html`
    <article class="demo" aria-labelledby="demo-${game.id}" ${styles(accentOf(game))}>
      <div class="demo-setup">
        <h3 id="demo-${game.id}">${game.name[language.value]}</h3>
        <div class="demo-options">
          ${choicesOf(game).map((choice) => (isOffered(choice) ? choiceOption(option(choice[0]), choice[1]) : undefined))}
          ${colourOption(option('accent'), game.colour, [])}
          ${colourOption(option('background'), '#ffffff', ['transparent'])}
        </div>
        ${PHOTO in game.parameters ? photoOption(attributes.value[PHOTO], choosePhoto) : undefined}
        <code role="figure" aria-label=${text.value.code}>${snippet.value}</code>
        ${button({ label: text.value.copy, icon: 'copy', onClick: () => copy(snippet.value) })}
      </div>
      ${hasFailed.value ? html`<p class="demo-failed">${text.value.demoFailed}</p>` : element}
    </article>`;
}
