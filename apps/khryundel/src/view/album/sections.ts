// The album's pages.
import { button } from '@igroteka/ui-kit/controls';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { formatDate } from '@igroteka/ui-kit/language/format';
import type { Signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import {
  dateOfFind, FINDS, findsOf, isGarment, isToy, MONTH_FINDS, putOn, takeOff, type Find, type Toy,
} from '../../rules/finds.ts';
import {
  favouriteOf, FIRSTS, firstsOf, type Keepsakes,
} from '../../rules/keepsakes.ts';
import { lifeOf, stageOf, type Life } from '../../rules/life.ts';
import { GAMES, type Pet } from '../../rules/pet.ts';
import type { KeepsakeStore } from '../../state/keepsakes.ts';
import { moreText, text } from '../../text/index.ts';
import { FIND_ART } from '../finds/art.ts';
import { foodShape } from '../pig/meals.ts';
import { at } from '../pig/shapes.ts';
import { BALL, BASKET } from '../room/furniture.ts';
import { imageOf, portrait } from './portrait.ts';

const thumbnail = (shapes: string) => html`<img src=${imageOf(at(56, 56, 1, shapes), 112, 112)} alt="" width="44" height="44">`;

function aboutFind(id: Find, box: KeepsakeStore, showTrick?: (toy: Toy) => void): TemplateResult {
  const { name, line } = moreText.value.finds.finds[id];
  const { worn } = box.kept.value;
  return html`
    <div class="album-find" aria-live="polite">
      <h4>${name} <small>${formatDate(Date.parse(`${dateOfFind(box.kept.value, id)}T12:00`))}</small></h4>
      <p>${line}</p>
      ${isGarment(id) ? toggle({
        label: moreText.value.album.wear,
        on: worn.includes(id),
        onChange: (on) => box.change((kept) => (on ? putOn : takeOff)(kept, id)),
      }) : nothing}
      ${isToy(id) && showTrick ? button({ label: moreText.value.album.showTrick, icon: 'play', onClick: () => showTrick(id) }) : nothing}
    </div>`;
}

export function finds(
  box: KeepsakeStore,
  chosen: Signal<Find | undefined>,
  showTrick?: (toy: Toy) => void,
): TemplateResult {
  const words = moreText.value.album;
  const found = findsOf(box.kept.value);
  const hasEarlyFinds = found.length >= FINDS.length;
  const all = hasEarlyFinds ? [...FINDS, ...MONTH_FINDS] : FINDS;
  const open = chosen.value ?? found.at(-1);
  return html`
    <h3>${words.finds(found.length, all.length)}</h3>
    <div class="album-finds">${all.map((id) => (found.includes(id) ? html`
      <button type="button" aria-label=${moreText.value.finds.finds[id].name} aria-pressed=${id === open} @click=${() => { chosen.value = id; }}
      >${thumbnail(FIND_ART[id])}</button>` : html`<span aria-hidden="true">?</span>`))}
    </div>
    ${open ? aboutFind(open, box, showTrick) : nothing}
    ${found.length < all.length ? html`<small>${hasEarlyFinds ? words.moreNextMonth : words.moreTomorrow}</small>` : nothing}`;
}

export function bests(pet: Pet, kept: Keepsakes): TemplateResult {
  const words = moreText.value.album;
  const favourite = 'favourite' in firstsOf(kept, pet) ? favouriteOf(pet) : undefined;
  return html`
    <div class="album-bests">
      ${GAMES.map((name) => html`<p>${thumbnail(name === 'ball' ? BALL : at(0, 8, 1, BASKET))}<b>${kept.best[name]}</b><small>${words.best[name]}</small></p>`)}
      <p>${favourite ? thumbnail(foodShape(favourite)) : html`<span aria-hidden="true">?</span>`}
        <b>${favourite ? text.value.play.foods[favourite].name : words.secret}</b><small>${words.favourite}</small></p>
    </div>`;
}

export function firstTimes(pet: Pet, kept: Keepsakes): TemplateResult {
  const words = moreText.value.album;
  const times = firstsOf(kept, pet);
  const rows = FIRSTS.filter((first) => first in times)
    .map((first) => [words.firsts[first], times[first] ?? 0] as const)
    .sort(([, one], [, other]) => one - other);
  return html`
    <h3>${words.firstTimes}</h3>
    <dl class="album-firsts">${[[words.wasBorn, pet.bornAt] as const, ...rows].map(([deed, time]) => html`
      <div><dt>${deed}</dt><dd>${formatDate(time)}</dd></div>`)}
    </dl>`;
}

function lifeRow(life: Life, fate: string, action: unknown = nothing): TemplateResult {
  const words = moreText.value.album;
  const died = life.cause.length > 0;
  const stage = stageOf(life);
  return html`
    <li ?data-died=${died}>
      <img src=${portrait(stage, died ? 'angel' : 'joy')} alt="" width="92" height="92">
      <h4>${life.name ? html`<bdi>${life.name}</bdi> · ` : nothing}${text.value.stages[stage]} · ${text.value.age(life.age)}</h4>
      <small>${words.born(formatDate(life.bornAt))} ${fate}</small>
      ${life.pace === 'fast' ? html`<span class="badge">${words.fast}</span>` : nothing}
      ${action}
    </li>`;
}

export const pastLife = (life: Life): TemplateResult => (
  lifeRow(life, life.cause.length > 0
    ? text.value.lacked(life.cause) : moreText.value.album.replaced)
);

export const waitingPig = (pig: Pet, onBringBack: () => void): TemplateResult => lifeRow(
  lifeOf(pig),
  moreText.value.album.waits,
  button({ label: text.value.waiting.bringBack, onClick: onBringBack }),
);
