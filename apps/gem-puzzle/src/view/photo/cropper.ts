// Turns a file into a square picture. The player frames their own photo in a dialog; of a picture
// that an embedding page gives in `picture-src`, the middle is shown and nothing is stored.
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { trackPointer } from '@igroteka/ui-kit/controls/gestures';
import { slider } from '@igroteka/ui-kit/controls/inputs';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { objectUrlOf } from '../../state/photo.ts';
import { moreText } from '../../text/index.ts';
import { ARROWS } from '../board/keyboard.ts';
import { VECTORS } from '../board/tile.ts';
import type { Gallery } from './gallery.ts';
import {
  centreOf, cropPhoto, frameAt, readPhoto, type DecodedPhoto, type PhotoError,
} from './image.ts';

const NOTICE = 'photo';
const SMALLEST_PERCENT = 25;
/** An arrow key moves the frame by this share of its side. */
const KEY_STEP = 0.05;

const refuse = (cause: PhotoError): void => (
  notify(() => moreText.value.photo.errors[cause], { key: NOTICE })
);

function openCropper(gallery: Gallery, photo: DecodedPhoto): void {
  const { width, height } = photo;
  const frame = signal(frameAt(photo, width / 2, height / 2, 1));
  const share = (): number => frame.value.side / Math.min(width, height);
  const place = (x: number, y: number, size = share()): void => {
    frame.value = frameAt(photo, x, y, size);
  };

  /** A drag moves the frame, and a tap centres it there. */
  function press(down: PointerEvent): void {
    const box = (down.currentTarget as Element).getBoundingClientRect();
    const scale = width / box.width;
    const [x, y] = centreOf(frame.value);
    trackPointer(down, {
      onDrag: (dx, dy) => place(x + dx * scale, y + dy * scale),
      onTap: () => place((down.clientX - box.x) * scale, (down.clientY - box.y) * scale),
    });
  }

  function moveByKey(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const [x, y] = centreOf(frame.value);
    const step = frame.value.side * KEY_STEP;
    place(x + VECTORS[way][0] * step, y + VECTORS[way][1] * step);
  }

  function save(): void {
    const jpeg = cropPhoto(photo, frame.value);
    if (!jpeg) refuse('not-a-picture');
    else {
      void gallery.photo.save(jpeg);
      gallery.show(true, 'photo');
    }
  }

  openDialog({
    title: () => moreText.value.photo.crop,
    onClose: photo.release,
    body: (close) => {
      const t = moreText.value.photo;
      const { left, top, side } = frame.value;
      const percent = Math.round(share() * 100);
      return html`
        <div class="cropper" @pointerdown=${press} ${styles({ '--ratio': width / height })}>
          ${photo.element}
          <div class="crop-frame" tabindex="0" role="application" aria-label=${t.frame} @keydown=${moveByKey}
            ${styles({ left: `${(100 * left) / width}%`, top: `${(100 * top) / height}%`, width: `${(100 * side) / width}%` })}></div>
        </div>
        <div class="row"><small aria-hidden="true">${t.side}</small>${slider({
          label: t.side,
          value: percent - SMALLEST_PERCENT,
          max: 100 - SMALLEST_PERCENT,
          valueText: `${percent}%`,
          onInput: (value) => place(...centreOf(frame.value), (value + SMALLEST_PERCENT) / 100),
        })}</div>
        <div class="row fill">
          ${button({ label: kitText.value.cancel, onClick: close })}
          ${button({ label: t.done, look: 'accent', onClick: () => { save(); close(); } })}
        </div>`;
    },
  });
}

/** Offers a file for cropping, or says what is wrong with it. */
export async function takePhoto(gallery: Gallery, file: File): Promise<void> {
  dismiss(NOTICE);
  const photo = await readPhoto(file);
  if (!photo.ok) refuse(photo.error);
  else {
    // The gallery, or the cropper of an earlier photo, has done its job.
    closeDialogs();
    openCropper(gallery, photo.value);
  }
}

async function middleSquare(file: Blob): Promise<string | undefined> {
  const read = await readPhoto(file);
  if (!read.ok) return undefined;
  const photo = read.value;
  const jpeg = cropPhoto(photo, frameAt(photo, photo.width / 2, photo.height / 2, 1));
  photo.release();
  return jpeg;
}

/** Gives the picture's address, or tells the player why there is none. */
export async function openSitePicture(loading: Promise<Blob | null>): Promise<string | undefined> {
  const file = await loading;
  const jpeg = file && await middleSquare(file);
  if (jpeg) return objectUrlOf(jpeg);
  notify(() => moreText.value.photo.site[file ? 'unreadable' : 'missing']);
  return undefined;
}
