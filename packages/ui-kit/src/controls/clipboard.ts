import { html } from 'lit-html';
import { openDialog } from './dialog.ts';
import { canDownload, saveFile } from './files.ts';
import { kitMoreText } from '../text/index.ts';
import { notify } from '../page/notices.ts';

/** Where the clipboard is missing or refused, the text is shown, selected, instead. */
export async function copyText(content: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(content);
    notify(() => kitMoreText.value.copied, { key: 'copied', brief: true });
  } catch {
    const { element } = openDialog({
      title: () => kitMoreText.value.copyByHand,
      body: () => html`<textarea class="field" rows="5" readonly aria-label=${kitMoreText.value.copyByHand} .value=${content}></textarea>`,
    });
    const field = element.querySelector('textarea');
    field?.focus();
    field?.select();
  }
}

/**
 * Through the system's share sheet. Without one, text is copied and a file is saved. False if a
 * file could go neither way.
 */
export async function share(
  data: { url: string } | { text: string } | { files: File[] },
): Promise<boolean> {
  try {
    await navigator.share(data);
  } catch (error) {
    // The player closed the sheet, or pressed twice while it was open.
    if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)) return true;
    if (!('files' in data)) await copyText('url' in data ? data.url : data.text);
    else if (canDownload()) data.files.forEach((file) => saveFile(file.name, file, file.type));
    else return false;
  }
  return true;
}
