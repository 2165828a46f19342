import { button } from '@igroteka/ui-kit/controls';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { fileButton } from '@igroteka/ui-kit/controls/files';
import { notify } from '@igroteka/ui-kit/page/notices';
import { html, nothing } from 'lit-html';
import { text } from '../../text/index.ts';
import { photoText } from '../../text/photo.ts';
import type { App } from '../app.ts';
import { takePhoto } from './cropper.ts';
import './photo.css';

function removePhoto({ gallery }: App): void {
  const run = gallery.photo.remove();
  notify(() => photoText.value.removed, { key: 'photo', action: { label: () => photoText.value.restore, run } });
}

export function openChooser(app: App): void {
  const { gallery, settings } = app;
  void gallery.photo.load();
  openDialog({
    title: () => text.value.picture,
    body: (close) => {
      const t = photoText.value;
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
          ${fileButton({ label: t.own, accept: 'image/*', onFile: (file) => { void takePhoto(app, file); } })}
          ${gallery.photo.address.value ? button({ label: t.remove, onClick: () => removePhoto(app) }) : nothing}
          ${button({ label: t.done, look: 'accent', onClick: close })}
        </div>
        <small>${t.note}</small>`;
    },
  });
}
