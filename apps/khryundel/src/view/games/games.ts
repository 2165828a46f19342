// Takes him out of the room for a game, runs its frames and its input, and brings him home.
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { closeOnBack } from '@igroteka/ui-kit/page/back';
import { announce } from '@igroteka/ui-kit/page/notices';
import type { Viewport } from '@igroteka/ui-kit/page/viewport';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { refusal } from '../../rules/events.ts';
import { ROUND_SECONDS, type Round } from '../../rules/games/round.ts';
import type { GameName } from '../../rules/pet.ts';
import { weakness } from '../../rules/refusal.ts';
import type { PetGame } from '../../state/game.ts';
import { openMatch } from '../../state/match.ts';
import { moreText, text } from '../../text/index.ts';
import type { Scene } from '../room/scene.ts';
import { apples } from './apples.ts';
import { ball } from './ball.ts';
import {
  openField, type GameControls, type GameField, type GameView,
} from './field.ts';
import { invitation, result, scoreboard } from './scoreboard.ts';
import './games.css';

/** By the key's place, so that any layout works. */
const SIDES: Partial<Record<string, number>> = {
  ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1, ArrowDown: 0, KeyS: 0, Space: 0, Enter: 0,
};

/**
 * Returns a function that unbinds the input. `beforePress` first advances the game to the moment of
 * a press, so that its timing is judged exactly.
 */
export function watchControls(
  { field, fieldX }: GameField,
  playing: GameControls,
  { beforePress, onEscape }: { beforePress: () => void; onEscape: () => void },
): () => void {
  const watching = new AbortController();
  const { signal } = watching;

  field.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    field.setPointerCapture(event.pointerId);
    beforePress();
    playing.point('down', fieldX(event));
  });
  field.addEventListener('pointermove', (event) => {
    // In a game he watches the play, not the pointer.
    event.stopPropagation();
    playing.point('move', fieldX(event));
  });
  field.addEventListener('pointerup', (event) => playing.point('up', fieldX(event)));

  window.addEventListener('keydown', (event) => {
    const { target, code } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]')) return;
    if (code === 'Escape') onEscape();
    const side = SIDES[code];
    const pressesButton = target instanceof HTMLButtonElement && (code === 'Space' || code === 'Enter');
    if (side === undefined || pressesButton) return;
    event.preventDefault();
    if (event.repeat) return;
    beforePress();
    playing.key(side, true);
  }, { signal });
  window.addEventListener('keyup', ({ code }) => {
    const side = SIDES[code];
    if (side !== undefined) playing.key(side, false);
  }, { signal });

  return () => watching.abort();
}

/** After a stall the game goes on from where it was seen. */
const LONGEST_FRAME_SECONDS = 0.1;
/** The last taps of a round must not land on the result's buttons. */
const RESULT_INERT_MS = 700;

function play<State extends Round>(
  name: GameName,
  sport: GameView<State>,
  game: PetGame,
  scene: Scene,
  viewport: Viewport,
): void {
  // A tale or a song would go on unseen, and he would act it out.
  game.speech.hush();
  const voice = game.speech.voice.peek();
  if (voice?.canSpeak()) voice.readOut([moreText.value.games[name].how]);
  const match = openMatch(game, name, sport.deal);
  const court = openField(scene, sport, viewport);
  const playing = sport.play(match, court, scene);
  const overlay = createElement('div', 'game-overlay');
  const shell = scene.element.parentElement;
  court.field.after(overlay);
  shell?.setAttribute('data-game', name);
  court.field.tabIndex = 0;
  court.field.setAttribute('role', 'application');

  const need = computed(() => {
    const lack = weakness(game.pet.value);
    return lack && text.value.says[lack];
  });
  const unmount = mount(overlay, () => {
    const best = game.keepsakes.kept.value.best[name];
    court.field.setAttribute('aria-label', `${moreText.value.games[name].how} ${moreText.value.games[name].keys}`);
    return html`
      <div class="game-bar">${scoreboard(match, best)}</div>
      ${match.status.value === 'ready' ? invitation(name) : nothing}
      ${match.status.value === 'over' ? result(match, sport.stars, best, need.value) : nothing}`;
  });
  const timeLeft = overlay.querySelector<HTMLElement>('.game-time > span');

  let lastFrame = performance.now();
  function catchUp(): void {
    const now = performance.now();
    // The round waits while a dialog is over it.
    const isCovered = document.querySelector('dialog[open]') !== null;
    playing.frame(isCovered ? 0 : Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / 1000));
    lastFrame = now;
    if (timeLeft) timeLeft.style.transform = `scaleX(${Math.max(0, 1 - match.state().time / ROUND_SECONDS)})`;
  }
  let frame = requestAnimationFrame(function loop() {
    frame = requestAnimationFrame(loop);
    catchUp();
  });

  const stopControls = watchControls(court, playing, {
    beforePress: catchUp, onEscape: match.close,
  });
  const release = closeOnBack(match.close);
  const stopPresence = viewport.present.subscribe((here) => {
    if (!here) match.close();
  });

  function finish(): void {
    scene.sound('fanfare');
    scene.pig.bend({});
    scene.react('joy');
    announce(`${moreText.value.games.score(match.score.peek())}. ${match.isRecord.peek() ? moreText.value.games.record : ''}`);
    if (match.isRecord.peek()) celebrate(overlay, viewport);
    overlay.inert = true;
    setTimeout(() => {
      overlay.inert = false;
      if (document.activeElement === court.field) overlay.querySelector<HTMLElement>('.accent')?.focus({ preventScroll: true });
    }, RESULT_INERT_MS);
  }

  function goHome(): void {
    const hadFocus = scene.element.contains(document.activeElement);
    cancelAnimationFrame(frame);
    [unmount, stopControls, stopPresence, release, court.remove].forEach((undo) => undo());
    overlay.remove();
    shell?.removeAttribute('data-game');
    scene.pig.bend({});
    // A small room has no button for the toy.
    const places = hadFocus ? [scene.pig.button, scene.things[name]] : [];
    places.forEach((place) => place.focus({ preventScroll: true }));
  }

  match.status.subscribe((status) => {
    if (status === 'ready') {
      playing.prepare();
      court.field.focus({ preventScroll: true });
    } else if (status === 'over') finish();
    else if (status === 'closed') goHome();
  });
}

/** If he will not play, the request still goes to him, and he says why. */
export function startGame(name: GameName, game: PetGame, scene: Scene, viewport: Viewport): void {
  const event = { type: 'game-start', game: name } as const;
  if (!refusal(game.pet.peek(), event)) {
    const stopWaiting = game.onAcceptedEvent(({ type }) => {
      if (type !== 'game-start') return;
      stopWaiting();
      if (game.pet.peek().game !== name || scene.element.querySelector('.game-field')) return;
      if (name === 'ball') play(name, ball, game, scene, viewport);
      else play(name, apples, game, scene, viewport);
    });
  }
  game.act(event);
}
