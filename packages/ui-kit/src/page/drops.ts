/**
 * Hands over files that are dropped or pasted anywhere on the page, and text that lands outside a
 * field. A picture that is dragged from another page without its file comes as an empty list.
 */
export function acceptDrops(receive: (input: File[] | string) => void): void {
  function take(event: Event, data: DataTransfer | null): void {
    const inField = event.target instanceof Element && event.target.matches('input, textarea');
    if (!data || (inField && data.files.length === 0)) return;
    const link = data.getData('text/uri-list');
    const text = data.getData('text');
    const isPicture = (link || !text) && data.getData('text/html').includes('<img');
    const input = data.files.length > 0 || isPicture ? [...data.files] : text || link;
    event.preventDefault();
    if (input) receive(input);
  }
  window.addEventListener('dragover', (event) => event.preventDefault());
  // The page's own logo or words, dragged by accident, are no input.
  window.addEventListener('dragstart', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => take(event, event.dataTransfer));
  window.addEventListener('paste', (event) => take(event, event.clipboardData));
}
