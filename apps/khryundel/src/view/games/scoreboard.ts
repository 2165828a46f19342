// What stands over a game: the score and the way out, how to begin, and the result.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Round } from '../../rules/games/round.ts';
import type { GameName } from '../../rules/pet.ts';
import type { Match } from '../../state/match.ts';
import { moreText } from '../../text/index.ts';

type Shown = Omit<Match<Round>, 'play'>;

const STAR = 'M12 3l2.7 5.7 6.3.9-4.6 4.4 1.1 6.2L12 17.2l-5.5 3 1.1-6.2L3 9.6l6.3-.9z';

export function scoreboard(match: Shown, best: number): TemplateResult {
  const words = moreText.value.games;
  return html`
    <div class="panel game-score">
      <b data-score aria-label=${words.score(match.score.value)} role="img">${match.score.value}</b>
      ${match.multiplier.value > 1 ? html`<i>×${match.multiplier.value}</i>` : nothing}
      <span class="game-time"><span></span></span>
      <small role="img" aria-label=${words.best(best)}>${icon('cup')}${best}</small>
    </div>
    ${iconButton({ icon: 'close', label: words.leave, onClick: match.close })}`;
}

export const invitation = (name: GameName): TemplateResult => html`
  <p class="panel game-hint">${moreText.value.games[name].how}</p>
  <div class="game-hand" data-shows=${name}>${icon('hand')}</div>`;

/** `need` is what keeps him from another round. His bubble is not shown out of doors. */
export function result(
  match: Shown,
  stars: readonly number[],
  best: number,
  need?: string,
): TemplateResult {
  const words = moreText.value.games;
  const score = match.score.value;
  const earned = stars.filter((least) => score >= least).length;
  const note = need ?? (earned < stars.length ? words.nextStar(stars[earned]) : undefined);
  return html`
    <div class="panel game-result">
      <div role="img" aria-label=${words.stars(earned)}>${stars.map((least) => html`
        <svg viewBox="0 0 24 24" ?data-earned=${score >= least}><path d=${STAR} /></svg>`)}
      </div>
      <h2>${words.score(score)}</h2>
      <p>${match.isRecord.value ? words.record : words.best(best)}${
        note ? html`<small class=${need ? 'game-need' : ''}>${note}</small>` : nothing}</p>
      <div class="row fill">
        ${button({
          label: words.home, icon: 'home', look: need ? 'accent' : '', onClick: match.close,
        })}
        ${button({
          label: words.again, icon: 'again', look: need ? '' : 'accent', onClick: match.again,
        })}
      </div>
    </div>`;
}
