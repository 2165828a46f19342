import type { Button } from '@igroteka/ui-kit/controls';
import type { Page } from '@igroteka/ui-kit/page';
import type { Signal } from '@preact/signals-core';
import type { Assistant, Task } from '../state/assistant.ts';
import type { GameSession } from '../state/session.ts';
import type { GameSettings } from '../state/settings.ts';
import type { Gallery } from './gallery.ts';

/** The assistant with its views. It is loaded at the first request for help. */
export interface Helper {
  assistant: Assistant;
  hint: () => unknown;
  playback: () => unknown;
  /** The labels and actions that the two buttons of help take on during playback. */
  playbackButtons: () => [Button, Button];
}

/** What every part of the screen is given. */
export interface App {
  page: Page;
  session: GameSession;
  settings: GameSettings;
  gallery: Gallery;
  helper: Signal<Helper | undefined>;
}

export const taskOf = ({ helper }: App): Task | undefined => helper.value?.assistant.task.value;
