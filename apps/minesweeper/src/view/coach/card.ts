// The yellow card: pages that the player turns, while the field shows what each one speaks of.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing } from 'lit-html';
import type { Coach } from '../../state/coach.ts';
import { coachText } from '../../text/coach.ts';
import type { App } from '../app.ts';
import type { ProofPage } from './pages.ts';
import { lessonLink } from './school-links.ts';

export function coachCard(app: App, coach: Coach, pages: readonly ProofPage[]): unknown {
  const words = coachText.value;
  const number = coach.page.value;
  const page = pages.at(number);
  if (!page) return nothing;
  const isLast = number === pages.length - 1;
  const unranked = coach.topic.value.name === 'hint' ? html`<small>${words.unranked}</small>` : nothing;
  return html`<section class="card advice" aria-label=${puzzleText.value.hint}>
    <div class="row">
      <h2>${page.title}${page.caption ? html` <small>${page.caption}</small>` : nothing}</h2>
      ${iconButton({
        icon: 'close', label: kitText.value.close, look: 'quiet', onClick: coach.close,
      })}
    </div>
    <p>${page.body}</p>
    <div class="row fill">
      ${pages.length > 1 ? iconButton({
        icon: 'undo', label: words.back, disabled: number === 0, onClick: () => coach.turnTo(number - 1),
      }) : nothing}
      ${page.idea ? lessonLink(app, page.idea) : unranked}
      ${button({
        label: page.next ?? (isLast ? words.done : words.next),
        look: 'hint lead-on',
        onClick: isLast ? coach.finish : () => coach.turnTo(number + 1),
      })}
    </div>
  </section>`;
}
