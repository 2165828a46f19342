// The album: the living pig with his finds, scores and first times, then the other pigs.
import { button } from '@igroteka/ui-kit/controls';
import { share } from '@igroteka/ui-kit/controls/clipboard';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { canDownload, canShareFile, saveFile } from '@igroteka/ui-kit/controls/files';
import { notify } from '@igroteka/ui-kit/page/notices';
import { computed, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Find, Toy } from '../../rules/finds.ts';
import { NO_KEEPSAKES } from '../../rules/keepsakes.ts';
import { stageOf, type Life } from '../../rules/life.ts';
import type { PetGame } from '../../state/game.ts';
import { moreText, text } from '../../text/index.ts';
import { TRICKS } from '../finds/tricks.ts';
import { bringBack } from '../pace.ts';
import type { Scene } from '../room/scene.ts';
import { dressed, imageOf, postcard } from './portrait.ts';
import {
  bests, finds, firstTimes, pastLife, waitingPig,
} from './sections.ts';
import '../dialogs/dialogs.css';
import './album.css';

const BATCH = 30;
const PICTURE = { name: 'khryundel.png', type: 'image/png' };

/** Where a file can be neither saved nor shared, a screenshot can still be taken. */
function showPostcard(picture: Blob): void {
  const address = URL.createObjectURL(picture);
  const words = () => moreText.value.album;
  openDialog({
    title: () => words().postcard,
    onClose: () => URL.revokeObjectURL(address),
    body: () => html`
      <img class="postcard" src=${address} alt=${words().postcard}>
      <p>${words().takeScreenshot}</p>`,
  });
}

export function openAlbum(game: PetGame, scene: Scene): void {
  const { kept } = game.keepsakes;
  const lives = signal<Life[]>([]);
  const shown = signal(BATCH);
  const chosen = signal<Find>();
  const isAlive = computed(() => game.pet.value.activity !== 'dead');
  const isIdle = computed(() => game.pet.value.activity === 'idle');
  const title = computed(() => game.pet.value.name || text.value.name);
  const caption = computed(() => `${text.value.stages[stageOf(game.pet.value)]} · ${text.value.aged(game.pet.value.age)}`);
  // The pet changes every second, and his looks hardly ever.
  const stage = computed(() => stageOf(game.pet.value));
  const isTrial = computed(() => game.pet.value.pace === 'fast');
  const belongings = computed(() => (isTrial.value ? NO_KEEPSAKES : kept.value));
  const likeness = computed(() => dressed(stage.value, isAlive.value, belongings.value));
  const photo = computed(() => imageOf(likeness.value, 400, 400));

  const stopReading = isAlive.subscribe(() => {
    void game.album.lives().then((all) => { lives.value = all; });
  });

  async function givePicture(how: 'save' | 'share' | 'show'): Promise<void> {
    const blob = await postcard(likeness.peek(), belongings.peek(), title.peek(), caption.peek())
      .catch(() => null);
    if (!blob) {
      notify(() => moreText.value.album.noPicture, { key: 'picture' });
      return;
    }
    if (how === 'save') saveFile(PICTURE.name, blob, PICTURE.type);
    else if (how === 'show' || !await share({ files: [new File([blob], PICTURE.name, PICTURE)] })) {
      showPostcard(blob);
    }
  }

  openDialog({
    title: () => text.value.menu.album,
    onClose: stopReading,
    body(close) {
      const words = moreText.value.album;
      const pet = game.pet.peek();
      const showTrick = (toy: Toy): void => {
        close();
        scene.pig.perform(toy, TRICKS[toy]);
      };
      const waiting = game.waiting.pigs.value.map(({ pet: pig }) => waitingPig(pig, () => {
        close();
        bringBack(game, pig);
      }));
      return html`
        <div class="album-cover">
          <img src=${photo.value} alt="" width="132" height="132">
          <h3><bdi>${title.value}</bdi></h3>
          <small>${caption.value}</small>
        </div>
        <div class="row fill">
          ${canDownload()
            ? button({ label: words.save, icon: 'download', onClick: () => { void givePicture('save'); } })
            : button({ label: words.show, icon: 'picture', onClick: () => { void givePicture('show'); } })}
          ${canShareFile(PICTURE) ? button({ label: words.share, icon: 'share', onClick: () => { void givePicture('share'); } }) : nothing}
        </div>
        ${waiting.length > 0 ? html`<h3>${words.waiting}</h3><ul class="album">${waiting}</ul>` : nothing}
        ${isTrial.value ? nothing : finds(game.keepsakes, chosen, isIdle.value ? showTrick : undefined)}
        ${bests(pet, kept.value)}
        ${firstTimes(pet, kept.value)}
        ${lives.value.length > 0 ? html`<h3>${words.pastLives}</h3><ul class="album">${lives.value.slice(0, shown.value).map(pastLife)}</ul>` : nothing}
        ${lives.value.length > shown.value ? button({ label: words.more, onClick: () => { shown.value += BATCH; } }) : nothing}`;
    },
  });
}
