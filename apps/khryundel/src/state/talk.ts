// One tab's side of a talk: when its tray is open, and his reply to each phrase.
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { createConversation, type Reply, type Script } from '../rules/talk/conversation.ts';
import { tidyPhrase } from '../rules/talk/phrase.ts';
import type { PetGame } from './game.ts';
import { createHearing, type Hearing, type Voicing } from './hearing.ts';

/** Full mood ends a talk in mid-word, so the tray stays until the player has left it this long. */
const AFTERWORD_MS = 30_000;
/** More than the longest of his lists, so that he may begin anywhere in each. */
const STARTING_PLACES = 60;

interface Talk extends Omit<Hearing, 'hear' | 'onPhrase'> {
  /** Whether the tray is shown: while he listens, and for an afterword. */
  open: ReadonlySignal<boolean>;
  suggestions: ReadonlySignal<string[]>;
  say: (phrase: string) => void;
  /** A phrase is being typed. */
  murmur: () => void;
  close: () => void;
}

interface Options extends Voicing {
  script: ReadonlySignal<Script>;
  onReply: (reply: Reply, manner: { repeats: boolean; asks: boolean }) => void;
}

export function createTalk(game: PetGame, { script, onReply, ...voicing }: Options): Talk {
  const conversation = createConversation(Math.floor(Math.random() * STARTING_PLACES));
  const suggest = signal(conversation.suggestions());
  const unanswered: { phrase: string; repeats: boolean }[] = [];
  const activity = computed(() => game.pet.value.activity);
  const afterword = signal(false);
  const open = computed(() => activity.value === 'listening' || (activity.value === 'idle' && afterword.value));
  /** A talk that a typed or tapped phrase takes up again does not open the microphone. */
  const resumed = signal(false);
  const wantsMicrophone = computed(() => game.ownTalk.value && !resumed.value);
  const { hear, onPhrase, ...hearing } = createHearing(game, voicing, wantsMicrophone);
  let afterwordEnd: ReturnType<typeof setTimeout> | undefined;

  function holdTray(): void {
    afterword.value = true;
    clearTimeout(afterwordEnd);
    afterwordEnd = setTimeout(() => { afterword.value = false; }, AFTERWORD_MS);
  }

  function say(raw: string): void {
    const phrase = tidyPhrase(raw);
    if (!phrase) return;
    holdTray();
    if (activity.peek() === 'idle' && !resumed.peek()) {
      resumed.value = true;
      game.act('talk');
    }
    unanswered.push({ phrase, repeats: hear(phrase) });
    game.act('phrase');
  }
  onPhrase(say);

  // He answers once the rules have taken the phrase, and so has the last word over their moments.
  game.watchDeeds((event, pet) => {
    if (event.type === 'talk' && unanswered.length === 0) afterword.value = false;
    if (event.type !== 'phrase') return;
    if (pet.activity !== 'listening') resumed.value = false;
    for (const { phrase, repeats } of unanswered.splice(0)) {
      const reply = conversation.reply(phrase, pet, script.peek());
      if (reply.newName) game.act({ type: 'name', name: reply.newName });
      suggest.value = conversation.suggestions();
      onReply(reply, { repeats, asks: conversation.awaitsAnswer() });
    }
  });
  activity.subscribe((now) => {
    if (now !== 'listening') resumed.value = false;
    if (now !== 'listening' && now !== 'idle') afterword.value = false;
  });
  open.subscribe((isOpen) => {
    if (isOpen) return;
    conversation.dropQuestion();
    suggest.value = conversation.suggestions();
  });

  return {
    ...hearing,
    open,
    suggestions: computed(() => suggest.value(script.value)),
    say,
    murmur() {
      holdTray();
      game.sense('murmur');
    },
    close() {
      afterword.value = false;
      if (activity.peek() === 'listening') game.act('talk');
    },
  };
}
