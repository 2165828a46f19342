/** Hands over files dropped anywhere on the page, and files or text pasted outside a field. */
export function acceptDrops(receive: (input: File[] | string) => void): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive([...event.dataTransfer.files]);
  });
  window.addEventListener('paste', ({ clipboardData, target }) => {
    const inField = target instanceof Element && target.matches('input, textarea');
    const text = inField ? '' : clipboardData?.getData('text');
    const input = clipboardData?.files.length ? [...clipboardData.files] : text;
    if (input) receive(input);
  });
}
