export interface Daylight {
  phase: 'dawn' | 'day' | 'dusk' | 'night';
  /** The sun, or at night the moon, in the window's units. */
  x: number;
  y: number;
}

const SUNRISE = 5.5;
const MORNING = 8;
const EVENING = 18;
const SUNSET = 21;

function phaseAt(hour: number): Daylight['phase'] {
  if (hour < SUNRISE || hour >= SUNSET) return 'night';
  if (hour < MORNING) return 'dawn';
  return hour < EVENING ? 'day' : 'dusk';
}

export function daylightAt(hour: number): Daylight {
  const phase = phaseAt(hour);
  const dayLength = SUNSET - SUNRISE;
  const night = phase === 'night';
  const journey = night
    ? ((hour - SUNSET + 24) % 24) / (24 - dayLength)
    : (hour - SUNRISE) / dayLength;
  const height = Math.sqrt(Math.sin(journey * Math.PI));
  // The moon keeps to one pane, where it is always seen whole.
  if (night) return { phase, x: Math.round(34 + 16 * journey), y: Math.round(88 - 20 * height) };
  return { phase, x: Math.round(130 * journey - 65), y: Math.round(180 - 128 * height) };
}
