import { createSchool, type School } from '@igroteka/puzzle-kit/ui/lesson/school';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html } from 'lit-html';
import { CURRICULUM, type Topic } from '../../state/curriculum.ts';
import { text } from '../../text/index.ts';
import { lessonText } from '../../text/lessons.ts';
import type { App } from '../app.ts';
import { startTeaching } from '../depth.ts';
import { methodLesson } from './lessons.ts';
import { parityLesson } from './parity.ts';
import { presentRun } from './present.ts';

const teachMeRow = (app: App, close: () => void): unknown => html`
  <div class="menu teach-offer">
    <button type="button" @click=${() => { close(); startTeaching(app); }}>
      ${icon('hand')}<span>${text.value.teach} <small>${lessonText.value.aboutTeaching}</small></span>${icon('right')}
    </button>
  </div>`;

export const school = (app: App): School => createSchool(
  app,
  [...(Object.keys(CURRICULUM) as Topic[]).map(methodLesson), parityLesson],
  (run) => presentRun(app, run),
  () => (close) => teachMeRow(app, close),
);
