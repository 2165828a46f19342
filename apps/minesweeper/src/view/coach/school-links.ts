// The coach's ways into the school: from a hint to its lesson, and from a loss to its drill.
import { withSchool } from '@igroteka/puzzle-kit/ui/depth';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { html } from 'lit-html';
import type { Idea } from '../../solver/school/ideas.ts';
import { ideaText } from '../../text/ideas.ts';
import type { App } from '../app.ts';

export function lessonLink(app: App, idea: Idea): unknown {
  const words = ideaText.value;
  const name = words.lessonIn(words[idea]);
  return html`<button type="button" class="school-link" aria-label=${name} title=${name}
    @click=${() => withSchool(app, ({ enter }) => enter(idea))}>${icon('book')}${words.lesson}</button>`;
}

export const drillLink = (app: App): unknown => html`<button type="button" class="school-link"
  @click=${() => lazily(() => import('../school/index.ts'), ({ practiseLoss }) => practiseLoss(app))}
  >${ideaText.value.practise}</button>`;
