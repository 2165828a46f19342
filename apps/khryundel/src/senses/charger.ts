// The charger, by the Battery Status API.

interface Battery extends EventTarget {
  charging: boolean;
  chargingTime: number;
  level: number;
}

declare const navigator: { getBattery: () => Promise<Battery> };

export type ChargerEvent = 'plug' | 'unplug' | 'charger-found';
/** `unknown` is a desktop or a full laptop: browsers report the two alike. */
export type ChargerStatus = 'works' | 'unknown' | 'missing';

export async function watchCharger(
  emit: (event: ChargerEvent) => void,
  report: (status: ChargerStatus) => void,
): Promise<void> {
  try {
    const battery = await navigator.getBattery();
    let known = false;
    const inspect = (): void => {
      if (known || (battery.charging && battery.level === 1 && battery.chargingTime === 0)) return;
      known = true;
      report('works');
      if (battery.charging) emit('charger-found');
    };
    battery.addEventListener('levelchange', inspect);
    battery.addEventListener('chargingchange', () => {
      known = true;
      report('works');
      emit(battery.charging ? 'plug' : 'unplug');
    });
    report('unknown');
    inspect();
  } catch {
    report('missing');
  }
}
