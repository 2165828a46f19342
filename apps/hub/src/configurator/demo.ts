// A live embed of one game, with its options and the snippet that reproduces it. What the owner
// changes inside the game is taken into the options too.
import { freshId } from '@igroteka/game-core/id';
import { eraseSaves } from '@igroteka/game-core/storage/erase';
import { prefixOf } from '@igroteka/game-core/storage/store';
import { button } from '@igroteka/ui-kit/controls';
import { LIVE_ATTRIBUTES, PICTURE_ATTRIBUTE as PHOTO } from '@igroteka/ui-kit/embed/protocol';
import type { ShownAttributes } from '@igroteka/ui-kit/embed/report';
import { language } from '@igroteka/ui-kit/language';
import { styles, type View } from '@igroteka/ui-kit/controls/mount';
import type { Preferences } from '@igroteka/ui-kit/page/preferences';
import {
  batch, computed, effect, signal,
} from '@preact/signals-core';
import { html } from 'lit-html';
import { accentOf, type HubGame } from '../games.ts';
import {
  choiceOption, colourOption, dateOption, photoOption, type Option,
} from './options.ts';
import {
  attributesOf, choicesOf, isOffered, snippetOf, type Attributes,
} from './attributes.ts';
import { moreText as text } from '../text/index.ts';

/** These apply to the game as it stands. */
const LIVE = [...LIVE_ATTRIBUTES, 'accent', 'background'];

/**
 * A demo shows what a new reader would see, so any other option gives it a fresh save. Those of
 * earlier visits are erased.
 */
const SAVE_PREFIX = 'demo~';
const freshSave = (): string => SAVE_PREFIX + freshId();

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
  const save = signal(freshSave());
  // The snippet has the photo's file name, but the demo shows it through this object URL.
  let photoAddress = '';
  const attributes = computed(() => {
    const { lang, theme } = preferences.value;
    return attributesOf(game, { lang, theme }, chosen.value);
  });
  const snippet = computed(() => snippetOf(tag, loader, attributes.value));
  const element = document.createElement(tag);

  eraseSaves(`${prefixOf(game.id)}@${SAVE_PREFIX}`).catch(() => undefined);
  element.addEventListener('igroteka:change', (event) => {
    const shown = (event as CustomEvent<{ attributes: ShownAttributes }>).detail.attributes;
    const changes = Object.entries(shown).map(([name, value]) => [name, value ?? ''] as const)
      .filter(([name, value]) => isOffered(name, { ...attributes.peek(), mode: shown.mode ?? '' })
        && value !== (attributes.peek()[name] ?? ''));
    chosen.value = { ...chosen.peek(), ...Object.fromEntries(changes) };
  });
  effect(() => showAttributes(element, {
    save: save.value,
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
    set: (value) => batch(() => {
      chosen.value = { ...chosen.value, [name]: value };
      if (!LIVE.includes(name)) save.value = freshSave();
    }),
  });

  function choosePhoto(file?: File): void {
    URL.revokeObjectURL(photoAddress);
    photoAddress = file ? URL.createObjectURL(file) : '';
    option(PHOTO).set(encodeURIComponent(file?.name ?? ''));
  }

  return () => html`
    <article class="demo" aria-labelledby="demo-${game.id}" ${styles(accentOf(game))}>
      <div class="demo-setup">
        <h3 id="demo-${game.id}">${game.name[language.value]}</h3>
        <div class="demo-options">
          ${choicesOf(game).map(([name, values]) => (isOffered(name, attributes.value) ? choiceOption(option(name), values) : undefined))}
          ${isOffered('date', attributes.value) ? dateOption(option('date')) : undefined}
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
