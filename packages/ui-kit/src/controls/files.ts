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

/**
 * False in the web view of a messenger or another app, which silently ignores a download. That
 * cannot be tested for, so this goes by what tells a web view from a browser.
 */
export function canDownload(): boolean {
  const { userAgent } = navigator;
  // Telegram hides the user agent's `wv` mark, but adds objects of its own.
  if (['TelegramWebview', 'TelegramWebviewProxy'].some((name) => name in globalThis)) return false;
  // Plain http lacks both of these features in every browser.
  const lacks = (feature: string): boolean => globalThis.isSecureContext && !(feature in navigator);
  if (userAgent.includes('Android')) return !/; wv\)|Telegram/.test(userAgent) && !lacks('share');
  if (!/iPhone|iPad/.test(userAgent) || (navigator as { standalone?: boolean }).standalone) return true;
  return userAgent.includes('Safari/') && !lacks('serviceWorker');
}

/** Whether the system's share sheet takes a file of this kind. */
export const canShareFile = ({ name, type }: { name: string; type: string }): boolean => (
  'share' in navigator && 'canShare' in navigator
  && navigator.canShare({ files: [new File([' '], name, { type })] })
);

/** Offer it only where `canDownload` is true. */
export function saveFile(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
