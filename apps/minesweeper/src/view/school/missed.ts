// The section of the statistics that names the ideas which this player misses most.
import { withSchool } from '@igroteka/puzzle-kit/ui/depth';
import { closeDialogs } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { html, nothing } from 'lit-html';
import type { Idea } from '../../solver/school/ideas.ts';
import { collectMistakes, mostMissed } from '../../state/school/mistakes.ts';
import { ideaText } from '../../text/ideas.ts';
import type { App } from '../app.ts';
import './missed.css';

const LISTED_IDEAS = 4;

export function createMissedSection(app: App): () => unknown {
  const openLesson = (idea: Idea): void => withSchool(app, ({ enter }) => {
    closeDialogs();
    enter(idea);
  });
  void collectMistakes(app);
  return () => {
    const words = ideaText.value;
    const missed = mostMissed(app.drillBook).slice(0, LISTED_IDEAS);
    return missed.length === 0 ? nothing : html`
      <h3>${words.missed}</h3>
      <div class="menu missed">${missed.map(({ idea, count }) => html`
        <button type="button" title=${words.lessonIn(words[idea])} @click=${() => openLesson(idea)}>
          <span>${words[idea]}</span>
          <i class="bar" ${styles({ '--share': count / missed[0].count })}></i>
          <b>${count}</b>
          ${icon('book')}
        </button>`)}
      </div>`;
  };
}
