// The first screen: the room, and everything that stands around it.
import { createAudio } from '@igroteka/game-core/audio';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import type { Page } from '@igroteka/ui-kit/page';
import { volumeSlider } from '@igroteka/ui-kit/page/volume-slider';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { computed, effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { primeVoice } from '../../senses/voice-primer.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import {
  bell, keepCallsCurrent, ownTabOffer, tabTitle,
} from './calls.ts';
import {
  careButtons, epitaphCard, hasTip, offerCard, offeredPig, startAgain, tip, trialCard,
} from './controls.ts';
import { ignoreDoubleClicks } from './double-clicks.ts';
import { warnOfLongAbsence } from './first-day.ts';
import { menuItems } from './menu.ts';
import { meters } from './meters.ts';
import { minimalHome } from './minimal.ts';
import { showPlay } from './play.ts';
import { createScene } from '../room/scene.ts';
import { directScene } from './stage.ts';
import './screen.css';

const BUBBLE_GAP_PX = 4;

export function showScreen(page: Page, game: PetGame): void {
  const { loudness } = page.preferences;
  const { layout, reducedMotion, present } = page.viewport;
  const audio = createAudio(() => import('../voice/sounds.ts'), loudness);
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
    onSound: (name, rate) => audio.play(name, { rate }),
  });

  let talkShown = false;
  computed(() => game.pet.value.activity === 'listening').subscribe((open) => {
    if (!open || talkShown) return;
    lazily(() => import('../talk/talk.ts'), ({ showTalk }) => {
      if (talkShown) return;
      talkShown = true;
      showTalk({
        game, scene, loudness, main, tray, clearing,
      });
    });
  });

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
      ${isFramed() ? nothing : bell(game)}
    </div>
    ${isFramed() ? ownTabOffer() : nothing}`);

  const root = showShell(page, {
    main,
    title: () => text.value.name,
    tabTitle: () => tabTitle(game),
    middle: () => (wide.value ? meters(game.pet.value) : nothing),
    newGame: () => { void startAgain(game); },
    menu: () => menuItems(game, scene),
  });
  main.before(scene.element);
  new ResizeObserver(() => {
    const margin = parseFloat(getComputedStyle(clearing).marginTop);
    const ceiling = main.offsetTop + clearing.offsetTop - margin;
    root.style.setProperty('--ceiling', `${ceiling + BUBBLE_GAP_PX}px`);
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
  directScene(game, scene, present, page.isMinimal);
  showPlay(game, scene, page.viewport);
  warnOfLongAbsence(game, page.isMinimal);
  keepCallsCurrent(game, page.store.prefix);
}
