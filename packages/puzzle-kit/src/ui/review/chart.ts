// One line chart, for progress over games and for a game's review.
import './chart.css';
import {
  html, nothing, svg, type TemplateResult,
} from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { trackPointer } from '@igroteka/ui-kit/controls/gestures';

export interface ChartPoint {
  x: number;
  y: number;
  /** Drawn as a ring: the value is an estimate. */
  unproved?: boolean;
}

interface Chart {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string;
  /** In order of x. Pass the same array while it is unchanged, and the line is not redrawn. */
  points: readonly ChartPoint[];
  formatY?: (y: number) => string;
  cursor?: number;
  /** Stretches of x to shade. */
  ranges?: readonly (readonly [from: number, to: number])[];
  /** Called with a whole x while the chart is pressed or dragged. */
  onPick?: (x: number) => void;
}

/** The plot is this many units each way, stretched to its box; strokes do not stretch. */
const SPAN = 1000;
const MOST_DOTS = 60;

/** Every n-th point, so that dots never merge into a smear. */
const thinned = (points: readonly ChartPoint[]): ChartPoint[] => points
  .filter((_, index) => index % Math.ceil(points.length / MOST_DOTS) === 0);

export function chart({
  label, points, formatY = String, cursor, ranges = [], onPick,
}: Chart): TemplateResult {
  const left = points.at(0)?.x ?? 0;
  const width = (points.at(-1)?.x ?? 0) - left;
  const top = points.reduce((most, { y }) => Math.max(most, y), 0);
  const xOf = (x: number): number => (width ? Math.round(((x - left) / width) * SPAN) : SPAN / 2);
  const place = ({ x, y }: ChartPoint): string => `${xOf(x)} ${Math.round(SPAN * (1 - y / (top || 1)))}`;
  const dots = (some: readonly ChartPoint[]): string => some.map((point) => `M${place(point)}h.01`).join('');

  function plot(): TemplateResult {
    const line = points.map(place).join('L');
    const rings = dots(thinned(points.filter(({ unproved }) => unproved)));
    return svg`
      <path class="chart-area" d="M${line}V${SPAN}H${xOf(left)}z" />
      <path class="chart-line" d="M${line}" />
      <path class="chart-dots" d=${points.length <= MOST_DOTS / 2 ? dots(points) : ''} />
      <path class="chart-rings" d=${rings} /><path class="chart-holes" d=${rings} />`;
  }

  function press(down: PointerEvent): void {
    const box = (down.currentTarget as Element).getBoundingClientRect();
    const pick = ({ clientX }: PointerEvent): void => {
      const share = Math.min(1, Math.max(0, (clientX - box.x) / box.width));
      onPick?.(Math.round(left + share * width));
    };
    trackPointer(down, { onTap: pick, onDrag: (_dx, _dy, move) => pick(move) });
  }

  return html`
    <div class="chart ${onPick ? 'pickable' : ''}" role="img" aria-label=${label}>
      <div class="chart-scale"><span>${formatY(top)}</span><span>0</span></div>
      <svg viewBox="0 0 ${SPAN} ${SPAN}" preserveAspectRatio="none" @pointerdown=${onPick ? press : nothing}>
        <path class="chart-grid" d="M0 0H${SPAN}M0 ${SPAN / 2}H${SPAN}M0 ${SPAN}H${SPAN}" />
        <path class="chart-ranges" d=${ranges.map(([from, to]) => `M${xOf(from)} 0H${xOf(to)}V${SPAN}H${xOf(from)}z`).join('')} />
        ${guard([points], () => (points.length > 0 ? plot() : nothing))}
        ${cursor === undefined ? nothing : svg`<path class="chart-cursor" d="M${xOf(cursor)} 0V${SPAN}" />`}
      </svg>
    </div>`;
}
