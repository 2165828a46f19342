import { onGameKey } from '@igroteka/ui-kit/controls/gestures';
import type { App } from './app.ts';
import { askHint, toggleOdds } from './parts.ts';

/** Letters work when the field, or nothing, has focus. They go by place, so any layout will do. */
export function listenToShortcuts(app: App): void {
  const { board, session } = app;
  const shortcuts: Partial<Record<string, () => void>> = {
    KeyH: () => askHint(app),
    KeyO: () => toggleOdds(app),
    KeyP: () => board.pause(!session.paused.peek()),
    F2: () => app.newGame(),
  };
  onGameKey((event) => {
    const { activeElement } = document;
    const isIdle = activeElement === document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
    if (isIdle && event.key.startsWith('Arrow') && !board.layers.replay.peek()) {
      board.field.focus();
      return true;
    }
    const isOurs = isIdle || board.field.element.contains(activeElement);
    const applies = event.code === 'F2' || (isOurs && !board.layers.replay.peek());
    const run = applies ? shortcuts[event.code] : undefined;
    run?.();
    return run !== undefined;
  });
}
