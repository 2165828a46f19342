// The window as the game sees it. Script picks the layout, not media queries: an embed may outgrow
// its reserved height, and its layout must not change when it does.
import { whenParsed } from '@igroteka/game-core/scheduling';
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { isEmbedded, isFramed } from '../embed/host.ts';
import { FRAME_HEIGHTS } from '../embed/protocol.ts';

/** `stack`: one column. `row`: a phone held sideways. `wide`: a column on each side. */
export type Layout = 'stack' | 'row' | 'wide';
/** `tight`: a window so small that the header and the buttons fold into bare icons. */
export type Density = 'roomy' | 'tight';

export interface Viewport {
  size: ReadonlySignal<{ width: number; height: number }>;
  layout: ReadonlySignal<Layout>;
  density: ReadonlySignal<Density>;
  reducedMotion: ReadonlySignal<boolean>;
  /** Whether the player can see the game: its tab is shown, and its frame is on screen. */
  present: ReadonlySignal<boolean>;
  /** Whether the player has clicked or pressed a key yet. Browsers allow no sound before that. */
  wasTouched: () => boolean;
  /** The dialogs now open, the topmost last. */
  dialogs: ReadonlySignal<readonly HTMLDialogElement[]>;
}

type Controls = keyof typeof FRAME_HEIGHTS;

function signalOfEvent<Value>(
  target: EventTarget,
  type: string,
  read: () => Value,
): ReadonlySignal<Value> {
  const current = signal(read());
  target.addEventListener(type, () => {
    current.value = read();
  });
  return current;
}

function sizeOf(controls: Controls): Viewport['size']['value'] {
  const { innerWidth: width, innerHeight } = window;
  const { least, ratio, most } = FRAME_HEIGHTS[controls];
  const reserved = Math.min(Math.max(least, width * ratio), most);
  return { width, height: isEmbedded() ? reserved : innerHeight };
}

/** What the unfolded controls take: above and below the board, or in a column beside it. */
const CONTROLS = { height: 220, width: 264 };
/** The controls fold rather than leave the board less than this, or be narrower than it. */
const ROOMY_SIDE = 300;
/** The narrowest window that holds a board of 36 px tiles and two columns of icons. */
const LEAST_ROW_WIDTH = 290;

/**
 * Picks the layout that leaves a square board the most room, and folds the controls if that is
 * still too little. A large font takes more room, so it counts as a smaller window.
 */
function arrange(size: Viewport['size']['value'], controls: Controls): [Layout, Density] {
  if (controls === 'minimal') return ['stack', 'roomy'];
  const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 || 1;
  const [width, height] = [size.width / scale, size.height / scale];
  if (width >= 1000 && height >= 560 && width >= height * 1.15) return ['wide', 'roomy'];
  const stacked = Math.min(width, height - CONTROLS.height);
  const beside = Math.min(height, width - CONTROLS.width);
  // A board that all but fills the window's shorter side would gain nothing from folding.
  const wanted = Math.min(ROOMY_SIDE, width - 20, height - 20);
  if (width >= ROOMY_SIDE && Math.max(stacked, beside) >= wanted) {
    return [beside > stacked ? 'row' : 'stack', 'roomy'];
  }
  return [width >= LEAST_ROW_WIDTH && width > height * 1.05 ? 'row' : 'stack', 'tight'];
}

function followPresence(): ReadonlySignal<boolean> {
  const tabVisible = signalOfEvent(document, 'visibilitychange', () => !document.hidden);
  // A frame counts as visible even when it is scrolled away or under `display: none`.
  const canTell = isFramed() && typeof IntersectionObserver === 'function';
  const onScreen = signal(!canTell);
  if (canTell) {
    new IntersectionObserver((entries) => {
      onScreen.value = entries[entries.length - 1].isIntersecting;
    }).observe(document.documentElement);
  }
  return computed(() => tabVisible.value && onScreen.value);
}

function followDialogs(): Viewport['dialogs'] {
  const dialogs = signal<readonly HTMLDialogElement[]>([]);
  const changes = new MutationObserver(() => {
    dialogs.value = [...document.querySelectorAll('dialog')];
  });
  void whenParsed().then(() => changes.observe(document.body, { childList: true }));
  return dialogs;
}

/** Marks `<html>` for the styles. */
export function createViewport(controls: Controls): Viewport {
  const size = signalOfEvent(window, 'resize', () => sizeOf(controls));
  const arrangement = computed(() => arrange(size.value, controls));
  const layout = computed(() => arrangement.value[0]);
  const density = computed(() => arrangement.value[1]);
  const motion = window.matchMedia('(prefers-reduced-motion: reduce)');
  const dialogs = followDialogs();
  const { dataset } = document.documentElement;
  let wasTouched = false;
  const noteTouch = (): void => { wasTouched = true; };
  for (const type of ['pointerup', 'keydown', 'click']) {
    window.addEventListener(type, noteTouch, { capture: true, once: true });
  }
  dataset.controls = controls;
  effect(() => {
    dataset.layout = layout.value;
    dataset.density = density.value;
  });
  return {
    size,
    layout,
    density,
    dialogs,
    wasTouched: () => wasTouched,
    reducedMotion: signalOfEvent(motion, 'change', () => motion.matches),
    present: followPresence(),
  };
}
