// A backup that was loaded on another page leaves this game's part waiting in storage. The first
// script only looks whether there is one.
import { incomingList } from '@igroteka/game-core/storage/incoming-list';
import { lazyFeature } from './lazy.ts';
import type { Page } from './page.ts';
import { importMenu } from './shell.ts';

/** Await it once the store is all declared, and before the game is shown. */
export const takeIncoming = ({ store }: Page): unknown => incomingList(store).read()?.length
  && lazyFeature(importMenu, ({ receiveIncoming }) => receiveIncoming(store)).use();
