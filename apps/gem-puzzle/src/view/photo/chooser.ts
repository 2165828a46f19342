// The dialog in which the player chooses a picture, or adds or removes their photo.
import { button } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { fileButton } from '@igroteka/ui-kit/controls/files';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { notify } from '@igroteka/ui-kit/page/notices';
import { html, nothing } from 'lit-html';
import type { Photo } from '../../state/photo.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { takePhoto } from './cropper.ts';

function removePhoto(photo: Photo): void {
  const run = photo.remove();
  notify(() => moreText.value.photo.removed, { key: 'photo', action: { label: () => moreText.value.photo.restore, run } });
}

export function openChooser({ gallery, settings }: Pick<App, 'gallery' | 'settings'>): void {
  void gallery.photo.load();
  openDialog({
    title: () => text.value.picture,
    body: (close) => {
      const t = moreText.value.photo;
      const { pictures } = text.value;
      const shown = gallery.shown.value;
      return html`
        ${shown ? html`<img class="goal" src=${shown.address} alt="${text.value.preview}: ${pictures[shown.name]}">` : nothing}
        <div class="gallery">${gallery.all.value.map(({ name, address }) => html`
          <button type="button" title=${pictures[name]} aria-pressed=${name === shown?.name}
            @click=${() => gallery.show(true, name)}><img src=${address} alt=${pictures[name]}></button>`)}
        </div>
        ${toggle({ label: t.numbers, on: settings.value.numbers, onChange: (numbers) => settings.set({ numbers }) })}
        <div class="row fill">
          ${fileButton({ label: t.own, accept: 'image/*', onFile: (file) => { void takePhoto(gallery, file); } })}
          ${gallery.photo.address.value ? button({ label: t.remove, onClick: () => removePhoto(gallery.photo) }) : nothing}
          ${button({ label: t.noPicture, onClick: () => { gallery.show(false); close(); } })}
        </div>
        ${button({ label: t.done, look: 'accent', onClick: close })}
        <small>${t.note}</small>`;
    },
  });
}
