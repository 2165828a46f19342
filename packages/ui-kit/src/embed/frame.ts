// What only a game in a frame needs: its reserved height, its place on screen, its host's colours.
import './frame.css';
import { onHostMessage, isEmbedded, tellHost } from './host.ts';
import type { Brand } from './protocol.ts';
import type { Viewport } from '../page/viewport.ts';

/** The visible part is measured each time that it changes by one in this many. */
const STEPS = 20;

/** Tells the styles which part of a tall frame is on screen, so that dialogs open there. */
function trackVisiblePart({ dialogs }: Viewport): void {
  const root = document.documentElement;
  const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  let isPinned = false;
  const visibility = new IntersectionObserver((entries) => {
    const { top, bottom } = entries[entries.length - 1].intersectionRect;
    // An open dialog stays where it is, and only gains or loses room below.
    if (!isPinned) root.style.setProperty('--seen-top', `${top}px`);
    root.style.setProperty('--seen-bottom', `${bottom || window.innerHeight}px`);
    isPinned = dialogs.peek().length > 0;
  }, { threshold });
  const measureAgain = (): void => {
    visibility.disconnect();
    visibility.observe(root);
  };
  dialogs.subscribe(() => {
    isPinned = false;
    measureAgain();
  });
  // A scroll may leave the same share of the frame on screen, and then the observer is silent.
  window.addEventListener('pointerdown', measureAgain, true);
}

/** Fills the height that the element has reserved, and asks for more only if that is too little. */
function fillFrame({ size }: Viewport): void {
  const { documentElement: root, body } = document;
  root.dataset.embedded = '';
  size.subscribe(({ height }) => root.style.setProperty('--frame-height', `${height}px`));
  const sizes = new ResizeObserver(() => {
    const shell = body.querySelector<HTMLElement>('.shell');
    const needed = shell ? shell.offsetTop + shell.offsetHeight : 0;
    const reserved = Math.ceil(size.peek().height);
    tellHost({ igroteka: 'height', height: Math.max(needed, reserved), fits: needed <= reserved + 1 });
  });
  const observe = (): void => {
    sizes.disconnect();
    [body, ...body.children].forEach((part) => sizes.observe(part));
  };
  new MutationObserver(observe).observe(body, { childList: true });
  observe();
}

export function adaptToFrame(viewport: Viewport, setBrand: (brand: Brand) => unknown): void {
  document.documentElement.dataset.framed = '';
  if (typeof IntersectionObserver === 'function') trackVisiblePart(viewport);
  if (isEmbedded()) fillFrame(viewport);
  onHostMessage((message) => {
    if (message.igroteka === 'brand') setBrand(message.brand);
  });
}
