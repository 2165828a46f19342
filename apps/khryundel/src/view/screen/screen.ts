// The first screen: the room, and everything that stands around it.
import { nextTask } from '@igroteka/game-core/scheduling';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import type { Page } from '@igroteka/ui-kit/page';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { showShell } from '@igroteka/ui-kit/page/shell';
import type { Viewport } from '@igroteka/ui-kit/page/viewport';
import { volumeSlider } from '@igroteka/ui-kit/page/volume-slider';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { GAMES } from '../../rules/pet.ts';
import { primeVoice } from '../../senses/voice.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { createCalls, tabTitle } from '../calls.ts';
import { enableFeeding } from '../hand/feeding.ts';
import { enableStroking } from '../hand/stroking.ts';
import { createFeatures, type Features } from '../lazy-features.ts';
import { choosePace } from '../pace.ts';
import { createScene, type Scene } from '../room/scene.ts';
import {
  bell, careButtons, epitaphCard, hasTip, ignoreDoubleClicks, offerCard, offeredPig, ownTabOffer,
  tip, trialCard,
} from './controls.ts';
import { meters } from './meters.ts';
import { showReactions } from './reactions.ts';
import '../hand/hand.css';
import './minimal.css';
import './screen.css';

// The screen under `controls=minimal`: the room, the meters and three controls.

function minimalHome(
  { preferences }: Page,
  game: PetGame,
  { clearing, tray, talk }: { clearing: HTMLElement; tray: HTMLElement; talk: () => void },
): unknown {
  const pet = game.pet.value;
  const offered = offeredPig(game);
  function controls(): unknown {
    if (pet.activity === 'dead') return epitaphCard(game);
    return offered && pet.activity !== 'listening' ? offerCard(game, offered) : careButtons(game, talk);
  }
  return html`
    ${meters(pet)}
    ${clearing}
    ${tray}
    <div class="few">${controls()}${soundSwitch(preferences)}</div>`;
}

function menuItems(game: PetGame, { dialogs }: Features): MenuItem[] {
  const words = text.value.menu;
  const otherPace = game.pet.value.pace === 'fast' ? 'normal' : 'fast';
  const item = (group: string, name: MenuItem['icon'], label: string, run: () => unknown) => ({
    group, icon: name, label, run,
  });
  return [
    item(words.pig, 'picture', words.album, () => dialogs.use(({ showAlbum }) => showAlbum())),
    item(words.pig, 'sun', words.life, () => dialogs.use(({ showLife }) => showLife())),
    item(words.game, 'book', words.help, () => dialogs.use(({ showHelp }) => showHelp())),
    item(words.game, 'eye', words.senses, () => dialogs.use(({ showSenses }) => showSenses())),
    item(words.game, 'clock', text.value.paces[otherPace], () => choosePace(game, otherPace)),
    item(words.game, 'again', kitText.value.newGame, () => dialogs.use(({ newGame }) => newGame())),
  ];
}

/** Feeding by hand, stroking, and the toys that start a game. */
function enableTouch(game: PetGame, scene: Scene, viewport: Viewport, { games }: Features): void {
  enableFeeding(game, scene, viewport.reducedMotion);
  enableStroking(game, scene);
  for (const name of GAMES) {
    scene.things[name].addEventListener('click', () => {
      void games.use((startGame) => startGame(name, game, scene, viewport));
    });
  }
  effect(() => {
    const { things, howToStroke } = text.value.play;
    for (const name of ['food', ...GAMES] as const) scene.things[name].setAttribute('aria-label', things[name]);
    scene.pig.button.setAttribute('aria-description', howToStroke);
  });
}

export async function showScreen(page: Page, game: PetGame): Promise<void> {
  const { layout, reducedMotion, present } = page.viewport;
  const main = createElement('main', 'home');
  const clearing = createElement('div', 'clearing');
  const tray = createElement('div', 'tray');

  function talk(): void {
    if (game.choices.value.echo) primeVoice();
    game.act('talk');
  }
  const scene = createScene({
    clearing,
    reducedMotion,
    onPig: talk,
    onLamp: () => game.act('lamp'),
    onTrough: () => game.act('feed'),
  });
  await nextTask();
  const calls = createCalls(game, page.store.prefix);
  const features = createFeatures(page, game, {
    scene, calls, main, tray, clearing,
  });
  scene.onSound((name, rate) => features.room.value?.playSound(name, { rate }));
  features.talk.needWhen(() => game.pet.value.activity === 'listening' || game.speech.showsHelp.value);

  const wide = computed(() => layout.value === 'wide');
  function card(): unknown {
    if (game.pet.value.activity === 'dead') return epitaphCard(game);
    const offered = offeredPig(game);
    return offered ? offerCard(game, offered) : tip(game);
  }
  mount(main, page.isMinimal ? () => minimalHome(page, game, { clearing, tray, talk }) : () => html`
    ${wide.value ? nothing : meters(game.pet.value)}
    ${clearing}
    ${card()}
    ${careButtons(game, talk)}
    ${tray}
    ${trialCard(game)}
    <div class="extras">
      <div class="panel volume">${icon('sound')}${volumeSlider(page.preferences)}</div>
      ${isFramed() ? nothing : bell(calls)}
    </div>
    ${isFramed() ? ownTabOffer() : nothing}`);

  const root = showShell(page, {
    main,
    title: () => text.value.name,
    tabTitle: () => tabTitle(game),
    middle: () => (wide.value ? meters(game.pet.value) : nothing),
    newGame: () => { void features.dialogs.use(({ newGame }) => newGame()); },
    menu: () => menuItems(game, features),
    features: Object.values(features),
  });
  main.before(scene.element);
  new ResizeObserver(() => {
    const margin = parseFloat(getComputedStyle(clearing).marginTop);
    scene.speech.style.setProperty('--clearing-top', `${main.offsetTop + clearing.offsetTop - margin}px`);
  }).observe(clearing);
  effect(() => {
    const { lamp, activity, pace } = game.pet.value;
    const isNight = !lamp && activity !== 'dead';
    root.toggleAttribute('data-night', isNight);
    for (const part of root.querySelectorAll('.top, .home, .scene-speech')) {
      if (isNight) part.setAttribute('data-scheme', 'dark');
      else part.removeAttribute('data-scheme');
    }
    const tipCard = (hasTip(game) || offeredPig(game)) && !page.isMinimal ? 'tip' : 'none';
    main.toggleAttribute('data-trial', pace === 'fast');
    main.dataset.card = activity === 'dead' ? 'epitaph' : tipCard;
  });
  ignoreDoubleClicks(root, '.pig, .button.second, .phrases .button, .consent .button');
  showReactions(game, scene, present, page.isMinimal);
  enableTouch(game, scene, page.viewport, features);
  // Today's find is a part of the first visit, so it does not wait for the page to be idle.
  void features.room.use();
}
