import '../styles/dialog.css';
import { html } from 'lit-html';
import { button, iconButton } from './controls.ts';
import { createElement, mount } from './mount.ts';
import { isFramed } from '../embed/host.ts';
import { closeOnBack } from '../page/back.ts';
import { handOverNotices } from '../page/notices.ts';
import { kitText } from '../text/index.ts';

export interface Dialog {
  element: HTMLDialogElement;
  close: () => void;
}

export function closeDialogs(): void {
  document.querySelectorAll('dialog').forEach((dialog) => dialog.dispatchEvent(new Event('close')));
}

/** A modal dialog. Escape, Back, its cross and a click outside close it, and focus goes back. */
export function openDialog({
  title, body, look = '', onClose,
}: {
  title: () => string;
  body: (close: () => void) => unknown;
  /** Classes: `broad`, or the game's own. */
  look?: string;
  onClose?: () => void;
}): Dialog {
  const element = createElement('dialog', `dialog ${look}`);
  let unmount: (() => void) | undefined;
  const release = closeOnBack(() => element.dispatchEvent(new Event('close')));

  // The `close` event comes a task later; by then the next dialog may be open.
  function close(): void {
    if (!element.isConnected) return;
    element.close();
    release();
    handOverNotices(element);
    unmount?.();
    element.remove();
    onClose?.();
  }

  unmount = mount(element, () => {
    element.setAttribute('aria-label', title());
    return html`
      <div class="dialog-head">
        <h2>${title()}</h2>
        ${iconButton({ icon: 'close', label: kitText.value.close, onClick: close })}
      </div>
      <div class="dialog-body"><div class="notices"></div>${body(close)}</div>`;
  });
  element.addEventListener('close', close);
  // Escape sends `cancel` at once, so the next key finds the game going. A file input sends it too.
  element.addEventListener('cancel', ({ target }) => { if (target === element) close(); });
  // A drag that merely ends outside, such as selecting text, is no click outside.
  element.addEventListener('pointerdown', (down) => {
    if (down.target !== element) return;
    element.addEventListener('click', (click) => {
      if (click.target === element) close();
    }, { once: true });
  });
  document.body.append(element);
  // An inert dialog takes no focus, which a frame that is not in use must leave to its host.
  element.inert = isFramed() && !document.hasFocus();
  element.showModal();
  element.inert = false;
  // Text that scrolls must be reachable by keyboard.
  const scroller = element.lastElementChild as HTMLElement;
  const sizes = new ResizeObserver(() => {
    if (!element.isConnected) sizes.disconnect();
    else if (scroller.scrollHeight > scroller.clientHeight) scroller.tabIndex = 0;
  });
  sizes.observe(scroller);
  return { element, close };
}

/** Asks before something is lost. In Russian, `yes` begins «Да». */
export function confirm({ title, question, yes }: Record<'title' | 'question' | 'yes', () => string>): Promise<boolean> {
  return new Promise((resolve) => {
    openDialog({
      title,
      look: 'question',
      onClose: () => resolve(false),
      body: (close) => html`
        <p>${question()}</p>
        <div class="row fill">
          ${button({ label: kitText.value.cancel, onClick: close })}
          ${button({ label: yes(), look: 'accent', onClick: () => { resolve(true); close(); } })}
        </div>`,
    });
  });
}
