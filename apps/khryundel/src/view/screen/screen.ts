// The first screen: the room, and everything that stands around it.
import { nextTask } from '@igroteka/game-core/scheduling';
import { button } from '@igroteka/ui-kit/controls';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import type { Page } from '@igroteka/ui-kit/page';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { GAMES } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { createCalls, tabTitle } from '../calls.ts';
import { enableFeeding } from '../hand/feeding.ts';
import { enableStroking } from '../hand/stroking.ts';
import { createFeatures, type Features } from '../lazy-features.ts';
import { choosePace } from '../pace.ts';
import { createScene, type Scene } from '../room/scene.ts';
import {
  careButtons, ignoreDoubleClicks, lifeCard, trialCard,
} from './controls.ts';
import { meters } from './meters.ts';
import { bubble, showReactions } from './reactions.ts';
import '../hand/hand.css';
import './screen.css';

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
function enableTouch(game: PetGame, scene: Scene, { viewport }: Page, features: Features): void {
  enableFeeding(game, scene, viewport.reducedMotion);
  enableStroking(game, scene);
  for (const name of GAMES) {
    scene.things[name].addEventListener('click', () => {
      void features.games.use((start) => start(name));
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
  const scene = createScene({
    clearing,
    reducedMotion,
    onPig: () => game.act('talk'),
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
  const stats = () => meters(game.pet.value, game.speech.serious.value);
  const toys = () => button({
    label: text.value.toys,
    icon: 'star',
    look: 'toys',
    onClick: () => features.room.use(({ toggleChest }) => {
      features.talk.value?.close();
      toggleChest();
    }),
  });
  mount(main, () => {
    const card = lifeCard(game);
    // `controls=minimal` allows three controls, so there a card takes the buttons' place.
    return html`
      ${wide.value ? nothing : stats()}
      <div class="stage"><div class="speech">${bubble(game, page.isMinimal)}</div>${clearing}<div class="brief-notices"></div></div>
      <div class="cards">${card}${page.isMinimal ? nothing : trialCard(game)}</div>
      ${tray}
      <div class="care">
        ${page.isMinimal && card ? nothing : careButtons(game)}
        ${page.isMinimal ? soundSwitch(page.preferences) : toys()}
      </div>`;
  });

  const root = showShell(page, {
    main,
    title: () => text.value.name,
    tabTitle: () => tabTitle(game),
    middle: () => (wide.value ? stats() : nothing),
    newGame: () => { void features.dialogs.use(({ newGame }) => newGame()); },
    menu: () => menuItems(game, features),
    features: Object.values(features),
  });
  main.before(scene.element);
  computed(() => !game.pet.value.lamp && game.pet.value.activity !== 'dead').subscribe((isNight) => {
    root.toggleAttribute('data-night', isNight);
    for (const part of root.querySelectorAll('.top, .home')) {
      if (isNight) part.setAttribute('data-scheme', 'dark');
      else part.removeAttribute('data-scheme');
    }
  });
  ignoreDoubleClicks(root, '.pig, .second, .toys, .phrases .button, .consent .button, .chest button');
  showReactions(game, scene, present);
  enableTouch(game, scene, page, features);
  // Today's find is a part of the first visit, so it does not wait for the page to be idle.
  void features.room.use();
}
