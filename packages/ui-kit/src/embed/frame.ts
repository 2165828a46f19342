// What only a game in a frame needs: its reserved height, its place on screen, its host's colours.
import './frame.css';
import { onHostMessage, isEmbedded, tellHost } from './host.ts';
import type { Brand } from './protocol.ts';
import { lazyFeature } from '../page/lazy.ts';
import type { Viewport } from '../page/viewport.ts';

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
  // Only dialogs need it, so the start does not wait.
  void lazyFeature(() => import('./visible-part.ts'), (part) => part.trackVisiblePart(viewport), []).prefetch();
  if (isEmbedded()) fillFrame(viewport);
  onHostMessage((message) => {
    if (message.igroteka === 'brand') setBrand(message.brand);
  });
}
