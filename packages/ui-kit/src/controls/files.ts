// Files in and out of the page, with no server.
import { html, type TemplateResult } from 'lit-html';
import { icon } from './icons.ts';

/** A real file input, styled as a button. */
export const fileButton = ({
  label, accept = '', onFile, onFiles,
}: {
  label: string;
  accept?: string;
  onFile?: (file: File) => void;
  /** With this, several files may be chosen. */
  onFiles?: (files: File[]) => void;
}): TemplateResult => html`
  <label class="button file">${icon('open')}<span>${label}</span>
    <input type="file" accept=${accept} ?multiple=${Boolean(onFiles)} @change=${({ target }: { target: HTMLInputElement }) => {
      const files = [...target.files ?? []];
      // Otherwise choosing the same file again would fire nothing.
      target.value = '';
      if (files.length === 0) return;
      onFile?.(files[0]);
      onFiles?.(files);
    }}>
  </label>`;

/** Unlike `Blob.text`, a FileReader knows the byte-order marks of UTF-16. */
export const readText = (file: Blob): Promise<string> => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result as string);
  reader.onerror = () => reject(new Error(reader.error?.message));
  reader.readAsText(file);
});

export function saveFile(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
