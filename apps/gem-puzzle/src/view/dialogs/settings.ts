import { segmented, select } from '@igroteka/ui-kit/controls';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html } from 'lit-html';
import { SCHEMES } from '../../rules/colours.ts';
import { COURSES } from '../../rules/series.ts';
import { chooseCourse } from '../../state/courses.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { nameCourse } from './courses.ts';
import './settings.css';

const OPTIONS = ['precise', 'hover', 'animate', 'letters'] as const;

export function openSettings(app: App): void {
  const { settings } = app;
  openDialog({
    title: () => text.value.menu.options,
    body() {
      const t = dialogText.value;
      const [precise, ...controls] = OPTIONS.map((name) => toggle({
        label: t.options[name][0],
        note: t.options[name][1],
        on: settings.value[name],
        onChange: (on) => settings.set({ [name]: on }),
      }));
      return html`
        ${precise}
        <div class="choice">
          <span>${t.course}<small>${t.courseNote}</small></span>
          ${select({
            label: t.course,
            options: COURSES.map((value) => ({ value, label: nameCourse(value) })),
            value: settings.value.course,
            onChange: (course) => chooseCourse(app, course),
          })}
        </div>
        <div class="choice">
          <span>${t.scheme}</span>
          ${segmented({
            label: t.scheme,
            options: SCHEMES.map((value) => ({ value, label: t.schemes[value] })),
            value: settings.value.scheme,
            onChange: (scheme) => settings.set({ scheme }),
          })}
        </div>
        ${controls}`;
    },
  });
}
