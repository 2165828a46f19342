import {
  isAway, marked, newPet, percent, type Pet,
} from './pet.ts';
import { SPANS } from './rates.ts';
import {
  fallAsleep, putOutLamp, rest, settle, wake,
} from './settle.ts';

export type PetEvent =
  | { type: 'new-game' | 'leave' | 'return' }
  /** Any use of pointer or keys. */
  | { type: 'input' }
  /** `talk` is a click on him or on the talk button. */
  | { type: 'feed' | 'talk' | 'lamp' | 'phrase' }
  /** A phrase is on its way: being typed, being recognised, or behind a permission prompt. */
  | { type: 'murmur' | 'prompt' }
  /** `charger-found` is a charger that was in before we looked. */
  | { type: 'plug' | 'unplug' | 'charger-found' }
  | { type: 'dark' | 'light' }
  | { type: 'holiday-on' | 'holiday-off' };

export type Refusal = 'full' | 'busy' | 'asleep' | 'holiday' | 'dead';

const NOT_INPUT: PetEvent['type'][] = ['leave', 'return', 'charger-found', 'dark', 'light'];

function noticeInput(pet: Pet): Pet {
  const noticed = marked(pet, { quiet: pet.age });
  return pet.dozing && pet.present ? wake({ ...noticed, dozing: false }) : noticed;
}

function whyNot(pet: Pet, type: PetEvent['type']): Refusal | undefined {
  if (type !== 'feed' && type !== 'talk' && type !== 'lamp') return undefined;
  if (pet.activity === 'dead') return 'dead';
  if (pet.holiday !== 'none') return 'holiday';
  if (type === 'lamp') return undefined;
  if (pet.activity === 'sleeping') return 'asleep';
  if (pet.activity === 'eating') return 'busy';
  return type === 'feed' && percent(pet, 'satiety') === 100 ? 'full' : undefined;
}

/** Why he will not do what is asked, if he will not. */
export const refusal = (pet: Pet, event: PetEvent): Refusal | undefined => (
  whyNot(noticeInput(pet), event.type)
);

const offerMeal = (pet: Pet, meal: Pet['meal']): Pet => (
  whyNot(pet, 'feed') ? pet : { ...pet, activity: 'eating', meal }
);

const bePatient = (pet: Pet, span: number): Pet => marked(pet, { patienceEnds: pet.age + span });

function respond(pet: Pet, type: Exclude<PetEvent['type'], 'new-game'>): Pet {
  const listening = pet.activity === 'listening';
  switch (type) {
    case 'input': return pet;
    case 'leave':
      return fallAsleep(marked({ ...pet, present: false }, isAway(pet) ? {} : { left: pet.age }));
    case 'return':
      return isAway(pet) ? wake({ ...pet, present: true, dozing: false }) : noticeInput(pet);
    case 'feed': return offerMeal(pet, 'button');
    case 'talk':
      if (listening) return rest(pet);
      return bePatient(marked({ ...pet, activity: 'listening' }, { cheerEnds: 0 }), SPANS.silence);
    case 'phrase': {
      const cheerEnds = Math.max(pet.marks.cheerEnds, pet.age) + SPANS.cheer[pet.pace];
      return listening ? bePatient(marked(pet, { cheerEnds }), SPANS.silence) : pet;
    }
    case 'murmur': return listening ? bePatient(pet, SPANS.silence) : pet;
    case 'prompt': return listening ? bePatient(pet, SPANS.prompt) : pet;
    case 'lamp': return pet.lamp ? putOutLamp(pet) : wake(pet);
    case 'dark': return pet.dark ? pet : putOutLamp({ ...pet, dark: true });
    case 'light': return pet.dark ? wake({ ...pet, dark: false }) : pet;
    case 'plug': return offerMeal({ ...pet, charger: true }, 'charger');
    case 'charger-found': return { ...pet, charger: true };
    case 'unplug':
      return { ...(pet.activity === 'eating' && pet.meal !== 'button' ? rest(pet) : pet), charger: false };
    case 'holiday-on': return fallAsleep({ ...pet, holiday: 'chosen' });
    case 'holiday-off':
      return pet.holiday === 'none' ? pet : wake(marked({ ...pet, holiday: 'none' }, { left: pet.age }));
  }
}

/** The next pig is born into the room as it is, so a dead one still keeps track of it. */
function watchRoom(pet: Pet, type: PetEvent['type']): Pet {
  switch (type) {
    case 'leave': case 'return': return { ...pet, present: type === 'return', dozing: false };
    case 'input': return { ...pet, dozing: false };
    case 'dark': case 'light': return { ...pet, dark: type === 'dark' };
    case 'plug': case 'unplug': case 'charger-found': return { ...pet, charger: type !== 'unplug' };
    default: return pet;
  }
}

/** The pet just after an event that happens at `pet.at`. */
export function apply(pet: Pet, { type }: PetEvent): Pet {
  if (type === 'new-game') {
    const { dark, charger, embedded } = pet;
    return {
      ...newPet(pet.pace, pet.at, pet.present), dark, charger, embedded,
    };
  }
  if (pet.activity === 'dead') return watchRoom(pet, type);
  const roused = NOT_INPUT.includes(type) ? pet : noticeInput(pet);
  return settle(whyNot(roused, type) ? roused : respond(roused, type));
}
