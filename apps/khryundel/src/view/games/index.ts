// Takes him out of the room for a game, runs its frames, and brings him home.
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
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
import { gameText } from '../../text/games.ts';
import { text } from '../../text/index.ts';
import type { Scene } from '../room/scene.ts';
import { apples } from './apples.ts';
import { ball } from './ball.ts';
import { watchControls } from './controls.ts';
import { openCourt } from './court.ts';
import { invitation, result, scoreboard } from './scoreboard.ts';
import type { Sport } from './sport.ts';
import './games.css';

/** After a stall the game goes on from where it was seen. */
const LONGEST_FRAME_SECONDS = 0.1;
/** The last taps of a round must not land on the result's buttons. */
const RESULT_DEAF_MS = 700;

function play<State extends Round>(
  name: GameName,
  sport: Sport<State>,
  game: PetGame,
  scene: Scene,
  viewport: Viewport,
): void {
  // A tale or a song would go on unseen, and he would act it out.
  game.speech.hush();
  const match = openMatch(game, name, sport.deal);
  const court = openCourt(scene, sport, viewport);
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
    court.field.setAttribute('aria-label', `${gameText.value[name].how} ${gameText.value[name].keys}`);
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
  const stopPresence = viewport.present.subscribe((here) => {
    if (!here) match.close();
  });

  function finish(): void {
    scene.sound('fanfare');
    scene.pig.bend({});
    scene.react('joy');
    announce(`${gameText.value.score(match.score.peek())}. ${match.isRecord.peek() ? gameText.value.record : ''}`);
    if (match.isRecord.peek()) celebrate(overlay, viewport);
    overlay.inert = true;
    setTimeout(() => {
      overlay.inert = false;
      if (document.activeElement === court.field) overlay.querySelector<HTMLElement>('.accent')?.focus({ preventScroll: true });
    }, RESULT_DEAF_MS);
  }

  function goHome(): void {
    const hadFocus = scene.element.contains(document.activeElement);
    cancelAnimationFrame(frame);
    [unmount, stopControls, stopPresence, court.remove].forEach((undo) => undo());
    overlay.remove();
    shell?.removeAttribute('data-game');
    scene.pig.bend({});
    if (hadFocus) scene.things[name].focus({ preventScroll: true });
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
    const stopWaiting = game.watchDeeds(({ type }) => {
      if (type !== 'game-start') return;
      stopWaiting();
      if (game.pet.peek().game !== name || scene.element.querySelector('.game-field')) return;
      if (name === 'ball') play(name, ball, game, scene, viewport);
      else play(name, apples, game, scene, viewport);
    });
  }
  game.act(event);
}
