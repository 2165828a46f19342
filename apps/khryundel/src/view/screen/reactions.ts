// Shows his state in the scene, the motion of each reaction, and his speech bubble.
import { icon } from '@igroteka/ui-kit/controls/icons';
import { announce } from '@igroteka/ui-kit/page/notices';
import { effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { stageOf } from '../../rules/life.ts';
import {
  emptyStats, percent, perStat, type Pet, type Stat,
} from '../../rules/pet.ts';
import type { Reaction, ReactionName } from '../../rules/reactions.ts';
import type { PetGame } from '../../state/game.ts';
import { lastingRemark, startRemarks, type Remark } from '../../state/remarks.ts';
import {
  dozeLine, nameOf, text, welcome,
} from '../../text/index.ts';
import type { ReactionMotion, Scene } from '../room/scene.ts';
import { STAT_ICONS } from './meters.ts';

export const epitaph = (pet: Pet): string => `${text.value.friends(pet.age)} ${text.value.lacked(emptyStats(pet))}`;

function wording(remark: Remark, pet: Pet, child?: string): string {
  return typeof remark === 'string' ? text.value.says[remark] : welcome(remark, pet.age, child);
}

function lastingLine(pet: Pet, isMinimal: boolean): string | undefined {
  const remark = lastingRemark(pet);
  return remark === 'dozed' ? dozeLine(isMinimal) : remark && wording(remark, pet);
}

const needPicture = (need: Stat) => html`<span class="need ${need}" data-need=${need}>${icon(STAT_ICONS[need])}</span>`;

/** Help has a card of its own (`view/talk/talk.ts`). */
export function bubble({ pet, speech }: PetGame, isMinimal: boolean): unknown {
  const line = speech.line.value;
  if (line?.tone === 'help') return nothing;
  const words = line?.text() ?? lastingLine(pet.value, isMinimal);
  return words ? html`<p class="bubble" data-says>${line?.needs?.map(needPicture)}${words}</p>` : nothing;
}

const MOTIONS: Partial<Record<ReactionName, ReactionMotion>> = {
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

function motionFor(reaction: Reaction): ReactionMotion | undefined {
  if (typeof reaction === 'string') return MOTIONS[reaction];
  return reaction.begs ? 'plead' : 'greet';
}

export function showReactions(
  game: PetGame,
  scene: Scene,
  present: ReadonlySignal<boolean>,
): void {
  function react(reaction: Reaction): void {
    const motion = motionFor(reaction);
    if (motion) scene.react(motion);
    if (reaction === 'died') {
      announce(`${text.value.died(nameOf(game.pet.value))}. ${epitaph(game.pet.value)}`);
    }
  }

  function show(pet: Pet): void {
    const now = new Date(pet.at);
    scene.show({
      ...perStat((stat) => percent(pet, stat)),
      activity: pet.activity,
      stage: stageOf(pet),
      lamp: pet.lamp,
      hour: now.getHours() + now.getMinutes() / 60,
      month: now.getMonth(),
      byHand: pet.meal === 'hand',
      holiday: pet.holiday !== 'none',
      labels: {
        pig: pet.name ? text.value.named(pet.name) : text.value.name,
        lamp: text.value.lamp[pet.lamp ? 'lit' : 'out'],
      },
    });
  }

  show(game.pet.peek());
  present.subscribe((isPresent) => scene.setRunning(isPresent));
  // One effect, for the order: a change of pose would cut short a reaction begun before it.
  let shown: unknown;
  effect(() => {
    show(game.pet.value);
    const latest = game.latestReaction.value;
    if (latest && latest !== shown && present.peek()) untracked(() => react(latest.reaction));
    shown = latest;
  });
  startRemarks(game, present, (remark, pet) => (
    wording(remark, pet, game.memories.read()?.name?.value)
  ));
  game.speech.serious.subscribe(scene.pig.setSerious);
  game.speech.line.subscribe((line) => {
    if (line) announce(line.text());
  });
}
