// The light in the room, by the ambient light sensor.

interface LightSensor extends EventTarget {
  illuminance: number | null;
  start: () => void;
}

declare const AmbientLightSensor: new (options: { frequency: number }) => LightSensor;

/** Chromium rounds readings to 50 lux, so there dark means 0. */
const DARK_BELOW_LUX = 10;
/** A hand or a shadow passing over the sensor is not nightfall. */
const DARK_FOR_MS = 3000;

export type LightStatus = 'works' | 'refused' | 'missing';

const statusAfter = (error: unknown): LightStatus => (
  error instanceof DOMException && ['NotAllowedError', 'SecurityError'].includes(error.name) ? 'refused' : 'missing'
);

export function watchLight(emit: (event: 'dark' | 'light') => void, report: (status: LightStatus) => void): void {
  let dusk: ReturnType<typeof setTimeout> | undefined;
  const brighten = (): void => {
    clearTimeout(dusk);
    if (dusk !== undefined) emit('light');
    dusk = undefined;
  };
  try {
    const sensor = new AmbientLightSensor({ frequency: 2 });
    sensor.addEventListener('reading', () => {
      if (sensor.illuminance === null) return;
      report('works');
      if (sensor.illuminance >= DARK_BELOW_LUX) brighten();
      else dusk ??= setTimeout(() => emit('dark'), DARK_FOR_MS);
    });
    sensor.addEventListener('error', (event) => {
      brighten();
      report(statusAfter((event as ErrorEvent).error));
    });
    sensor.start();
  } catch (error) {
    report(statusAfter(error));
  }
}
