// One game on today's page: how it stands, or for a first visitor what it is.
import type { PetToday } from '@igroteka/khryundel/today';
import type { PuzzleToday } from '@igroteka/puzzle-kit/model/today';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { language } from '@igroteka/ui-kit/language';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { html, nothing, type TemplateResult } from 'lit-html';
import { accentOf, type HubGame } from './games.ts';
import type { SharedLanguage } from './shared-language.ts';
import { text } from './text/index.ts';
import type { GameToday } from './today.ts';

interface RowParts {
  line: string;
  note?: unknown;
  action: unknown;
}

/** As in hub.css: below this a game is a row, with room for its icon only. */
const ROW_LAYOUT = 'not all and (min-width: 35em)';

/** The whole row is the link, so this only looks like a button. */
const enterSign = (label: string): unknown => html`
  <span class="button accent" aria-hidden="true">${icon('play')}${label}</span>`;

function puzzleParts(id: string, today: PuzzleToday, dailyAddress: string): RowParts {
  const { daily, play } = text.value;
  const { mark, streak, isBegun } = today;
  const note = streak > 0 && html`<span data-streak=${streak}>${icon('flame')}${daily.streak(streak)}</span>`;
  return mark === 'none' ? {
    note,
    line: isBegun ? daily.begun : daily.waits,
    action: html`<a class="button accent" href=${dailyAddress} aria-describedby="about-${id}"
      >${icon('play')}${play}</a>`,
  } : {
    note,
    line: daily.solved(formatClock(today.ms ?? 0)),
    action: html`<span class="day-mark" role="img" data-mark=${mark} aria-label=${daily.marks[mark]}
      >${icon(mark === 'gold' ? 'star' : 'check')}<span>${daily.marks[mark]}</span></span>`,
  };
}

function petParts({ name, state, news }: PetToday): RowParts {
  const { pet, visit } = text.value;
  return {
    line: `${name || pet.unnamed} ${pet.states[state]}`,
    note: news && pet.news[news],
    action: enterSign(visit),
  };
}

function partsOf(game: HubGame, today: GameToday | undefined, dailyAddress: string): RowParts {
  if (today?.kind === 'puzzle') return puzzleParts(game.id, today, dailyAddress);
  if (today?.kind === 'pet') return petParts(today);
  return today
    ? { line: text.value.restored, action: enterSign(text.value.visit) }
    : { line: game.description[language.value], action: enterSign(text.value.play) };
}

export function gameRow(
  game: HubGame,
  today: GameToday | undefined,
  { addressOf, passTo }: SharedLanguage,
): TemplateResult {
  const { line, note, action } = partsOf(game, today, addressOf(game.id, { mode: 'daily' }));
  return html`
    <div class="game ${today ? '' : 'new'}" data-game=${game.id} ${styles(accentOf(game))}
      @click=${() => passTo(game.id)}>
      <picture>
        ${today ? html`<source media=${ROW_LAYOUT} srcset=${game.icon}>` : nothing}
        <img src=${game.cover} alt="" width="1200" height="630">
      </picture>
      <div class="game-text" id="about-${game.id}">
        <h2><a href=${addressOf(game.id)}>${game.name[language.value]}</a></h2>
        <p>${line}</p>
        ${note ? html`<small>${note}</small>` : nothing}
      </div>
      ${action}
    </div>`;
}
