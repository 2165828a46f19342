// What the player and the senses can do to the pet, and the effect of each event.
import {
  isAwake, isAway, newPet, withMarks, type Food, type GameName, type Pet, type Spot,
} from './pet.ts';
import { SPANS } from './rates.ts';
import { refusalOf, type Refusal } from './refusal.ts';
import {
  applyDueChanges, fallAsleep, putOutLamp, rest, startMeal, wake, welcomeBack,
} from './transitions.ts';

type PlainEvent =
  | { type: 'new-game' | 'leave' | 'return' }
  /** Any use of pointer or keys. */
  | { type: 'input' }
  /** `talk` is a click on him or on the talk button. */
  | { type: 'feed' | 'talk' | 'lamp' | 'phrase' }
  /** A phrase is on its way: being typed, being recognised, or behind a permission prompt. */
  | { type: 'phrase-pending' | 'prompt' }
  /** `charger-found` is a charger that was in before we looked. */
  | { type: 'plug' | 'unplug' | 'charger-found' }
  | { type: 'dark' | 'light' }
  /** A result card or a question of his has opened, or the last one has closed. */
  | { type: 'wait-start' | 'wait-end' }
  | { type: 'holiday-on' | 'holiday-off' }
  | { type: 'good-move' | 'game-end' };

export type PetEvent = PlainEvent
  /** A piece of food is brought to his mouth. */
  | { type: 'piece'; food: Food }
  | { type: 'stroke'; spot: Spot }
  | { type: 'game-start'; game: GameName }
  | { type: 'name'; name: string }
  /** A pig who waits in the album takes the place of this one. */
  | { type: 'bring-back'; pig: Pet };

/** An event, or the bare type of one that carries nothing more. */
export type PetEventOrType = PetEvent | PlainEvent['type'];

export const eventOf = (event: PetEventOrType): PetEvent => (
  typeof event === 'string' ? { type: event } : event
);

const NOT_INPUT: PetEvent['type'][] = ['leave', 'return', 'charger-found', 'dark', 'light', 'wait-start', 'wait-end'];
const CARE: PetEvent['type'][] = ['feed', 'piece', 'plug', 'stroke', 'game-start', 'good-move', 'phrase'];

/** Care counts even if he refuses it, such as food offered while he eats from the charger. */
const noticeCare = (pet: Pet, { type }: PetEvent): Pet => (
  CARE.includes(type) && isAwake(pet)
    ? withMarks(pet, { protectionEnds: pet.age + SPANS.protection })
    : pet
);

function registerInput(pet: Pet): Pet {
  const noticed = withMarks(pet, { quiet: pet.age });
  return pet.dozing && pet.present ? welcomeBack(noticed) : noticed;
}

/** Why he will not do what is asked, if he will not. */
export const refusal = (pet: Pet, event: PetEvent): Refusal | undefined => (
  refusalOf(registerInput(pet), event.type)
);

const offerMeal = (pet: Pet, meal: Pet['meal']): Pet => (
  refusalOf(pet, 'feed') ? pet : startMeal(pet, meal)
);

function takePiece(pet: Pet): Pet {
  const eating = pet.activity === 'eating' ? pet : startMeal(pet, 'hand');
  return withMarks(eating, { piecesEnd: Math.max(eating.marks.piecesEnd, pet.age) + SPANS.piece });
}

const keepListening = (pet: Pet, span: number): Pet => (
  withMarks(pet, { patienceEnds: pet.age + span })
);

/** A pig who takes the place of `previous` is in the same room, under the same clock. */
const inPlaceOf = (previous: Pet, pig: Pet): Pet => ({
  ...pig,
  at: previous.at,
  latestClock: previous.latestClock,
  present: previous.present,
  dark: previous.dark,
  charger: previous.charger,
  embedded: previous.embedded,
  awaitsPlayer: previous.awaitsPlayer,
});

const bornInSameRoom = (pet: Pet): Pet => inPlaceOf(pet, newPet(pet.pace, pet.at, pet.present));

/** No time has passed for him in the album. Whatever he was doing then is over. */
function bringBack(pig: Pet, previous: Pet): Pet {
  const asleep = withMarks(fallAsleep({ ...pig, dozing: false }), { left: pig.age });
  const home = inPlaceOf(previous, asleep);
  return home.present ? welcomeBack(home) : home;
}

function respond(pet: Pet, event: PetEvent): Pet {
  const listening = pet.activity === 'listening';
  switch (event.type) {
    case 'new-game': return bornInSameRoom(pet);
    case 'bring-back': return bringBack(event.pig, pet);
    case 'input': return pet;
    case 'wait-start': case 'wait-end': return { ...pet, awaitsPlayer: event.type === 'wait-start' };
    case 'name': return { ...pet, name: event.name };
    case 'leave':
      return fallAsleep(
        withMarks({ ...pet, present: false }, isAway(pet) ? {} : { left: pet.age }),
      );
    case 'return':
      return isAway(pet) ? welcomeBack(pet) : registerInput(pet);
    case 'feed': return offerMeal(pet, 'button');
    case 'piece': return takePiece(pet);
    case 'stroke': case 'good-move':
      return withMarks({ ...pet, activity: 'playing' }, { cheerEnds: pet.age + SPANS.caress });
    case 'game-start':
      return withMarks({ ...pet, activity: 'playing', game: event.game }, { cheerEnds: 0 });
    case 'game-end': return pet.game === 'none' ? pet : rest(pet);
    case 'talk':
      if (listening) return rest(pet);
      return keepListening(withMarks({ ...pet, activity: 'listening', game: 'none' }, { cheerEnds: 0 }), SPANS.silence);
    case 'phrase': {
      const cheerEnds = Math.max(pet.marks.cheerEnds, pet.age) + SPANS.cheer[pet.pace];
      return listening ? keepListening(withMarks(pet, { cheerEnds }), SPANS.silence) : pet;
    }
    case 'phrase-pending': return listening ? keepListening(pet, SPANS.silence) : pet;
    case 'prompt': return listening ? keepListening(pet, SPANS.prompt) : pet;
    case 'lamp': return pet.lamp ? putOutLamp(pet) : wake(pet);
    case 'dark': return pet.dark ? pet : putOutLamp({ ...pet, dark: true });
    case 'light': return pet.dark ? wake({ ...pet, dark: false }) : pet;
    case 'plug': return offerMeal({ ...pet, charger: true }, 'charger');
    case 'charger-found': return { ...pet, charger: true };
    case 'unplug': {
      const fromCharger = pet.activity === 'eating' && (pet.meal === 'charger' || pet.meal === 'top-up');
      return { ...(fromCharger ? rest(pet) : pet), charger: false };
    }
    case 'holiday-on': return fallAsleep({ ...pet, holiday: 'chosen' });
    case 'holiday-off': {
      if (pet.holiday === 'none') return pet;
      const home = withMarks({ ...pet, holiday: 'none' }, { left: pet.age });
      return pet.present ? welcomeBack(home) : home;
    }
  }
}

/** The next pig is born into the room as it is, so a dead one still keeps track of it. */
function watchRoom(pet: Pet, event: PetEvent): Pet {
  const { type } = event;
  switch (type) {
    case 'new-game': return bornInSameRoom(pet);
    case 'bring-back': return applyDueChanges(bringBack(event.pig, pet));
    case 'wait-start': case 'wait-end': return { ...pet, awaitsPlayer: type === 'wait-start' };
    case 'leave': return { ...pet, present: false, dozing: false };
    case 'return': return {
      ...pet, present: true, dozing: false, mourned: true,
    };
    case 'input': return { ...pet, dozing: false };
    case 'dark': case 'light': return { ...pet, dark: type === 'dark' };
    case 'plug': case 'unplug': case 'charger-found': return { ...pet, charger: type !== 'unplug' };
    default: return pet;
  }
}

/** The pet just after an event that happens at `pet.at`. */
export function apply(pet: Pet, event: PetEvent): Pet {
  if (pet.activity === 'dead') return watchRoom(pet, event);
  const current = NOT_INPUT.includes(event.type) ? pet : noticeCare(registerInput(pet), event);
  return applyDueChanges(refusalOf(current, event.type) ? current : respond(current, event));
}
