import type { Viewport } from '../page/viewport.ts';
import { createElement } from './mount.ts';

const COLOURS = ['#ff9b9e', '#ffc95c', '#6fdcb4', '#7cc7ff', '#c3a8ff'];
const PIECES = 60;

/** A burst from an element's middle. It takes no input, and clears itself away. */
export function celebrate(from: Element, { reducedMotion }: Viewport): void {
  if (reducedMotion.peek()) return;
  const box = from.getBoundingClientRect();
  const layer = createElement('div', 'confetti');
  const reach = Math.max(box.width, 320) * 0.75;
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = layer.appendChild(document.createElement('i'));
    piece.style.background = COLOURS[index % COLOURS.length];
    const angle = Math.PI * (1 + Math.random());
    const distance = reach * (0.35 + 0.65 * Math.random());
    const spin = 720 * (Math.random() - 0.5);
    const at = (out: number, fall: number): string => {
      const x = box.x + box.width / 2 + Math.cos(angle) * distance * out;
      const y = box.y + box.height / 2 + Math.sin(angle) * distance * out + fall;
      return `translate(${x}px, ${y}px) rotate(${spin * out + fall}deg)`;
    };
    return piece.animate([
      { transform: at(0, 0), opacity: 1, easing: 'cubic-bezier(.1, .8, .3, 1)' },
      {
        transform: at(1, 0), opacity: 1, offset: 0.35, easing: 'ease-in',
      },
      { transform: at(1.25, reach), opacity: 0 },
    ], { duration: 1500 + 900 * Math.random() }).finished;
  });
  document.body.append(layer);
  void Promise.allSettled(flights).then(() => layer.remove());
}
