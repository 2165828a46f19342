// What play needs after the first move: sounds, hints, «Собрать», «Научи меня», the details of
// the result, and speed mode.
import { abortableEffect } from '@igroteka/game-core/latest-task';
import { pruneEmbedSaves } from '@igroteka/puzzle-kit/model/embed-saves';
import { reportPuzzleAttributes } from '@igroteka/puzzle-kit/ui/embed-report';
import { createHelpQuestion } from '@igroteka/puzzle-kit/ui/warnings';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { offerInstallWhen } from '@igroteka/ui-kit/offline/install';
import { persistWhen } from '@igroteka/ui-kit/page/eviction';
import { batch, computed } from '@preact/signals-core';
import { cellToMove, sizeOf } from '../../rules/board.ts';
import { createCoach } from '../../state/coach.ts';
import { createGameTeacher } from '../../state/teacher.ts';
import type { App, PlayFeature } from '../app.ts';
import { hintLine, playbackCard } from '../coach/coach.ts';
import { giveFeedback } from '../play/feedback.ts';
import { createResult } from '../play/result.ts';
import { followSpeedMode } from '../speed/speed.ts';
import { drawOverBoard, goalMarks } from '../teach/marks.ts';
import { teachCard } from '../teach/teach.ts';

export function createPlay(app: App): PlayFeature {
  const { currentGame } = app;
  const coach = createCoach(app);
  const gameTeacher = createGameTeacher(app);
  const { teacher } = gameTeacher;
  const speedMode = followSpeedMode(app);
  const task = computed(() => coach.state.value.task);

  function teacherKeys(): KeyTable {
    const active = teacher.peek();
    const { stop } = gameTeacher;
    return active ? { KeyH: active.helpMore, KeyT: stop, Escape: stop } : {};
  }

  const openHelp = computed(() => {
    if (gameTeacher.isOn.value) return 'teach';
    return coach.hasHint() ? 'hint' : undefined;
  });

  // It is the study feature that keeps the player's place across a reload.
  openHelp.subscribe((name) => {
    if (name) void app.features.study.prefetch();
  });
  persistWhen(app.page.store, () => currentGame.result.value?.won === true);
  offerInstallWhen(app.page.store, () => currentGame.result.value !== undefined);
  pruneEmbedSaves(app.page.store, app.rules);
  reportPuzzleAttributes(app, {
    look: () => ({ picture: app.gallery.drawing.value ?? null }),
    board: () => ({ size: String(sizeOf(currentGame.deal.value.tiles)) }),
  });
  giveFeedback(app, () => task.peek() === 'solve');
  abortableEffect((cancelled) => {
    const active = teacher.value;
    if (active) drawOverBoard(app, () => goalMarks(app, active.instruction.value), cancelled);
  });

  return {
    hint: () => coach.ask('hint'),
    solve: () => coach.ask('solve'),
    teach: () => batch(() => {
      coach.stop();
      gameTeacher.start();
    }),
    helpName() {
      if (teacher.value) return 'teach';
      return task.value === 'solve' ? 'playback' : task.value;
    },
    openHelp: () => openHelp.value,
    reopenHelp(name) {
      if (name === 'teach') gameTeacher.resume();
      else if (name === 'hint') coach.ask('hint');
    },
    hintedCell() {
      const state = coach.state.value;
      return state.name === 'answered' && state.task === 'hint'
        ? cellToMove(currentGame.state.value.tiles, state.left[0]) : undefined;
    },
    playbackStepMs: () => (task.value === 'solve' ? coach.stepMs.value : undefined),
    hintLine: () => hintLine(app, coach),
    helpCard: () => (task.value === 'solve' ? playbackCard(app, coach) : teachCard(app, gameTeacher)),
    resultSheet: createResult(app, () => speedMode.value?.inResult()),
    confirmHelp: createHelpQuestion(currentGame),
    speedPart: (name) => speedMode.value?.[name],
    keys: () => ({ ...speedMode.peek()?.keys, ...teacherKeys() }),
  };
}
