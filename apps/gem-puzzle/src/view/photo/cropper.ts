import { button } from '@igroteka/ui-kit/controls';
import { slider } from '@igroteka/ui-kit/controls/inputs';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { trackPointer } from '@igroteka/ui-kit/controls/gestures';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { photoText } from '../../text/photo.ts';
import type { App } from '../app.ts';
import { VECTORS } from '../board/stroke.ts';
import { ARROWS } from '../board/keyboard.ts';
import { centreOf, frameAt } from './frame.ts';
import {
  cropPhoto, readPhoto, type DecodedPhoto, type PhotoError,
} from './image.ts';
import './photo.css';

const NOTICE = 'photo';
const SMALLEST_PERCENT = 25;
/** An arrow key moves the frame by this share of its side. */
const KEY_STEP = 0.05;

const refuse = (cause: PhotoError): void => (
  notify(() => photoText.value.errors[cause], { key: NOTICE })
);

function openCropper({ gallery }: App, photo: DecodedPhoto): void {
  const { width, height } = photo;
  const frame = signal(frameAt(photo, width / 2, height / 2, 1));
  const share = (): number => frame.value.side / Math.min(width, height);
  const place = (x: number, y: number, size = share()): void => {
    frame.value = frameAt(photo, x, y, size);
  };

  /** A drag carries the frame along, and a tap calls it over. */
  function press(down: PointerEvent): void {
    const box = (down.currentTarget as Element).getBoundingClientRect();
    const scale = width / box.width;
    const [x, y] = centreOf(frame.value);
    trackPointer(down, {
      onDrag: (dx, dy) => place(x + dx * scale, y + dy * scale),
      onTap: () => place((down.clientX - box.x) * scale, (down.clientY - box.y) * scale),
    });
  }

  function nudge(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const [x, y] = centreOf(frame.value);
    const step = frame.value.side * KEY_STEP;
    place(x + VECTORS[way][0] * step, y + VECTORS[way][1] * step);
  }

  function keep(): void {
    const jpeg = cropPhoto(photo, frame.value);
    if (!jpeg) refuse('not-a-picture');
    else {
      void gallery.photo.keep(jpeg);
      gallery.show(true, 'photo');
    }
  }

  openDialog({
    title: () => photoText.value.crop,
    onClose: photo.release,
    body: (close) => {
      const t = photoText.value;
      const { left, top, side } = frame.value;
      const percent = Math.round(share() * 100);
      return html`
        <div class="cropper" @pointerdown=${press} ${styles({ '--ratio': width / height })}>
          ${photo.element}
          <div class="crop-frame" tabindex="0" role="application" aria-label=${t.frame} @keydown=${nudge}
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
          ${button({ label: t.done, look: 'accent', onClick: () => { keep(); close(); } })}
        </div>`;
    },
  });
}

/** Offers a file for cropping, or says what is wrong with it. */
export async function takePhoto(app: App, file: File): Promise<void> {
  dismiss(NOTICE);
  const photo = await readPhoto(file);
  if (!photo.ok) refuse(photo.error);
  else {
    // The gallery, or the cropper of an earlier photo, has done its job.
    closeDialogs();
    openCropper(app, photo.value);
  }
}
