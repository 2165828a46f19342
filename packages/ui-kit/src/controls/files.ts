// Files in and out of the page, with no server.
import { html, type TemplateResult } from 'lit-html';
import { icon } from './icons.ts';

/** A real file input, dressed as a button. */
export const fileButton = ({ label, accept = '', onFile }: {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}): TemplateResult => html`
  <label class="button file">${icon('open')}<span>${label}</span>
    <input type="file" accept=${accept} @change=${({ target }: { target: HTMLInputElement }) => {
      const file = target.files?.[0];
      // Otherwise choosing the same file again would fire nothing.
      target.value = '';
      if (file) onFile(file);
    }}>
  </label>`;

export function saveFile(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
