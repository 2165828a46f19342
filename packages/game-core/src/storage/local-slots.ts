// The slots that are about one browser alone. A page copies another game's save into a backup
// without that game's code, and this list is how it knows what to leave out.

const LOCAL_SLOTS = [
  'agreed-language',
  'challenges',
  'flagging',
  'game-owner',
  'home-screen-note',
  'incoming',
  'install-offer',
  'known-boards',
  'link',
  'lookout',
  'microphone',
  'persist-asked',
] as const;

export type LocalSlotName = typeof LOCAL_SLOTS[number];

export const isLocalSlot = (name: string): boolean => LOCAL_SLOTS.some((local) => local === name);
