/** Hands over a file dropped anywhere on the page, and a file or text pasted outside a field. */
export function acceptDrops(receive: (input: File | string) => void): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receive(file);
  });
  window.addEventListener('paste', ({ clipboardData, target }) => {
    const inField = target instanceof Element && target.matches('input, textarea');
    const input = clipboardData?.files[0] ?? (inField ? '' : clipboardData?.getData('text'));
    if (input) receive(input);
  });
}
