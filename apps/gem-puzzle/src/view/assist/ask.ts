import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { Task } from '../../state/assistant.ts';
import type { App } from '../app.ts';

export const askForHelp = (app: App, task: Task): void => (
  lazily(() => import('./helper.ts'), ({ askHelper }) => askHelper(app, task))
);
