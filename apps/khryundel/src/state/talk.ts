// One tab's side of a talk: when its tray is open, and his reply to each phrase.
import { dateKey } from '@igroteka/game-core/calendar';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { putOn, takeOff } from '../rules/finds.ts';
import { NO_KEEPSAKES } from '../rules/keepsakes.ts';
import type { GameName, Pet } from '../rules/pet.ts';
import { createConversation } from '../rules/talk/conversation.ts';
import { isFromPerson } from '../rules/talk/danger.ts';
import { LONGEST_READ, tidyPhrase } from '../rules/talk/phrase.ts';
import type { Reply, Script } from '../rules/talk/repertoire.ts';
import { isAmong, TROUBLES, type TalkTopic } from '../rules/talk/topics.ts';
import type { PetGame } from './game.ts';
import { createHearing, type Hearing, type VoiceOptions } from './hearing.ts';
import { remember } from './memories.ts';
import type { Tone } from './speech.ts';

/**
 * A talk ends when his mood is full, perhaps while the player is typing. So the tray (the text
 * field and the phrases to tap) stays until it has been unused for this long.
 */
const TRAY_GRACE_PERIOD_MS = 30_000;
/** More than the longest of his lists, so that he may begin anywhere in each. */
const STARTING_PLACES = 60;
/** A question stays until it is answered, or for as long as he would wait in silence. */
const QUESTION_STAYS_MS = 30_000;
/** He comforts or listens neutrally. What he did not understand may be about something grave. */
const SERIOUS_TOPICS: TalkTopic[] = [
  ...TROUBLES, 'support', 'unclear', 'other', 'relief', 'denial', 'dislike', 'secret',
  'adult',
];

function toneOf({ help, topic }: Reply): Tone {
  if (help) return 'help';
  return isAmong(SERIOUS_TOPICS, topic) ? 'serious' : 'light';
}

interface Talk extends Omit<Hearing, 'hear' | 'onPhrase'> {
  /** Whether the tray is shown: while he listens, and for a grace period after that. */
  open: ReadonlySignal<boolean>;
  suggestions: ReadonlySignal<string[]>;
  /** A typed or tapped phrase. */
  say: (phrase: string) => void;
  /** A phrase is being typed. */
  noteTyping: () => void;
  close: () => void;
}

interface Options extends VoiceOptions {
  script: ReadonlySignal<Script>;
  worded: (reply: Reply, pet: Pet) => string[];
  startGame: (name: GameName) => void;
  /** He begins a part of an answer. `speaks` tells that his mouth should move. */
  onAnswer: (topic: TalkTopic, manner: { tone: Tone; speaks: boolean }) => void;
}

export function createTalk(game: PetGame, options: Options): Talk {
  const {
    script, worded, startGame, onAnswer, ...voicing
  } = options;
  const conversation = createConversation(Math.floor(Math.random() * STARTING_PLACES));
  const suggest = signal(conversation.suggestions());
  /** Light answers, each held until the rules have accepted its `phrase` event. */
  const pending: (() => void)[] = [];
  const activity = computed(() => game.pet.value.activity);
  const trayGracePeriod = signal(false);
  const open = computed(() => activity.value === 'listening' || (activity.value === 'idle' && trayGracePeriod.value));
  /** A talk that a typed or tapped phrase takes up again does not open the microphone. */
  const resumed = signal(false);
  const wantsMicrophone = computed(() => game.ownTalk.value && !resumed.value);
  const { hear, onPhrase, ...hearing } = createHearing(game, voicing, wantsMicrophone);
  /** How many `phrase` events were sent and are not accepted yet. */
  let phrasesSent = 0;
  /** Decided at each phrase about a danger, and kept for the support that follows it. */
  let isHelpSilent = false;
  let gracePeriodEnd: ReturnType<typeof setTimeout> | undefined;

  function holdTray(): void {
    trayGracePeriod.value = true;
    clearTimeout(gracePeriodEnd);
    gracePeriodEnd = setTimeout(() => { trayGracePeriod.value = false; }, TRAY_GRACE_PERIOD_MS);
  }

  /** Does what the reply says that he does. */
  function carryOut(reply: Reply): void {
    const { newName, told, clothes } = reply;
    if (newName) game.act({ type: 'name', name: newName });
    if (told && reply.remembers) remember(game, told);
    const dress = clothes?.puts ? putOn : takeOff;
    if (clothes) game.keepsakes.change((kept) => dress(kept, clothes.garment));
    if (reply.game) startGame(reply.game);
  }

  function answer(reply: Reply, { repeats, asks }: { repeats: boolean; asks: boolean }): void {
    const pet = game.pet.peek();
    const tone = toneOf(reply);
    carryOut(reply);
    suggest.value = conversation.suggestions();
    game.speech.answer(() => worded(reply, pet), {
      tone,
      isSilent: tone === 'help' && isHelpSilent,
      stayMs: asks ? QUESTION_STAYS_MS : 0,
      onPart: (index) => onAnswer(reply.topic, { tone, speaks: repeats || index > 0 }),
    });
  }

  /**
   * A light answer is given after the rules have applied the phrase, so that it replaces any remark
   * that they cause. A serious one is given first, which suppresses such remarks and his joy at a
   * rising mood.
   */
  function respond(phrase: string, isSpoken: boolean): void {
    const pet = game.pet.peek();
    const kept = game.keepsakes.kept.peek();
    const reply = conversation.reply(phrase, {
      pet,
      script: script.peek(),
      // The trial pig has none of the real one's finds.
      kept: pet.pace === 'fast' ? { ...NO_KEEPSAKES, best: kept.best } : kept,
      memories: game.memories.read() ?? {},
      today: dateKey(new Date(pet.at)),
    });
    // A child who types of a danger from a person may be hiding within earshot, and can read.
    if (reply.danger) isHelpSilent = !isSpoken && isFromPerson(reply.danger, phrase);
    const tone = toneOf(reply);
    const repeats = hear(tidyPhrase(phrase), tone === 'light');
    const manner = { repeats, asks: conversation.awaitsAnswer() };
    if (tone === 'serious' && game.speech.showsHelp.peek()) {
      // The child has not moved on, and the help says more than this answer would.
      onAnswer(reply.topic, { tone: 'help', speaks: true });
    } else if (tone === 'light') {
      pending.push(() => answer(reply, manner));
    } else {
      pending.length = 0;
      answer(reply, manner);
    }
  }

  function say(raw: string, isSpoken = false): void {
    const phrase = tidyPhrase(raw, LONGEST_READ);
    if (!phrase) return;
    holdTray();
    respond(phrase, isSpoken);
    if (activity.peek() === 'idle' && !resumed.peek()) {
      resumed.value = true;
      game.act('talk');
    }
    game.awaitPlayer('question', conversation.awaitsAnswer());
    phrasesSent += 1;
    game.act('phrase');
  }
  onPhrase((phrase) => say(phrase, true));

  game.onAcceptedEvent((event, pet) => {
    if (event.type === 'talk' && phrasesSent === 0) trayGracePeriod.value = false;
    if (event.type !== 'phrase') return;
    if (pet.activity !== 'listening') resumed.value = false;
    phrasesSent = 0;
    pending.splice(0).forEach((deliver) => deliver());
  });
  activity.subscribe((now) => {
    if (now !== 'listening') resumed.value = false;
    if (now !== 'listening' && now !== 'idle') trayGracePeriod.value = false;
  });
  game.speech.showsHelp.subscribe((isShown) => game.awaitPlayer('help', isShown));
  open.subscribe((isOpen) => {
    if (isOpen) return;
    game.awaitPlayer('question', false);
    conversation.dropQuestion();
    suggest.value = conversation.suggestions();
  });

  return {
    ...hearing,
    open,
    suggestions: computed(() => suggest.value(script.value)),
    say,
    noteTyping() {
      holdTray();
      game.sense('phrase-pending');
    },
    close() {
      trayGracePeriod.value = false;
      if (activity.peek() === 'listening') game.act('talk');
    },
  };
}
