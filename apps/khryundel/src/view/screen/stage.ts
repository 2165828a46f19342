// Tells the scene what to show, and gives each moment its word and its gesture.
import { mount } from '@igroteka/ui-kit/controls/mount';
import { announce } from '@igroteka/ui-kit/page/notices';
import { effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import { stageOf } from '../../rules/life.ts';
import type { Cue, Moment } from '../../rules/moments.ts';
import { percent, perStat, type Pet } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { trackNeeds } from '../../state/needs.ts';
import { nameOf, text, welcome } from '../../text/index.ts';
import { bubble, epitaph } from './bubble.ts';
import type { Reaction, Scene } from '../room/scene.ts';

const REACTIONS: Partial<Record<Cue, Reaction>> = {
  born: 'greet',
  back: 'greet',
  met: 'greet',
  grew: 'joy',
  sated: 'joy',
  cheered: 'joy',
  full: 'full',
  busy: 'busy',
  talking: 'heard',
  tired: 'full',
  hungry: 'plead',
  asleep: 'asleep',
  died: 'die',
};

function reactionTo(moment: Moment): Reaction | undefined {
  if (typeof moment === 'string') return REACTIONS[moment];
  return moment.begs ? 'plead' : 'greet';
}

export function directScene(
  game: PetGame,
  scene: Scene,
  present: ReadonlySignal<boolean>,
  isMinimal: boolean,
): void {
  const { say, sayIfSilent, hush } = game.speech;

  function mark(moment: Moment): void {
    const reaction = reactionTo(moment);
    if (reaction) scene.react(reaction);
    if (typeof moment !== 'string') say(() => welcome(moment, game.pet.peek().age));
    // A happy pig is cheered up at once, just as he answers the phrase.
    else if (moment === 'cheered') sayIfSilent(() => text.value.says.cheered);
    else if (moment === 'died') {
      hush();
      announce(`${text.value.died(nameOf(game.pet.value))}. ${epitaph(game.pet.value)}`);
    } else say(() => text.value.says[moment === 'met' ? 'born' : moment]);
  }

  function show(pet: Pet): void {
    const now = new Date(pet.at);
    scene.show({
      ...perStat((stat) => percent(pet, stat)),
      activity: pet.activity,
      stage: stageOf(pet),
      lamp: pet.lamp,
      hour: now.getHours() + now.getMinutes() / 60,
      byHand: pet.meal === 'hand',
      holiday: pet.holiday !== 'none',
      labels: {
        pig: pet.name ? text.value.named(pet.name) : text.value.name,
        lamp: text.value.lamp[pet.lamp ? 'lit' : 'out'],
      },
    });
  }

  show(game.pet.peek());
  present.subscribe((here) => {
    scene.setRunning(here);
    if (!here) hush();
  });
  // One effect, for the order: a change of pose would cut short a reaction begun before it.
  let marked: unknown;
  const nextNeed = trackNeeds();
  effect(() => {
    show(game.pet.value);
    const news = game.news.value;
    if (news && news !== marked && present.peek()) untracked(() => mark(news.moment));
    marked = news;
    const need = nextNeed(game.pet.value, !game.speech.talking.value && present.peek());
    if (need) untracked(() => say(() => text.value.says[need]));
  });
  game.speech.serious.subscribe(scene.pig.setSerious);
  game.speech.line.subscribe((line) => {
    if (line) announce(line.text());
  });
  mount(scene.speech, () => bubble(game.speech.line.value, game.pet.value, isMinimal));
}
