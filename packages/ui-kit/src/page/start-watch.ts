// Stands in for a game whose script or words have not arrived. It is built into the page itself,
// and speaks both languages, since it can count on no other file.

const SIGN_MS = 2000;
const TIMEOUT_MS = 10_000;

const WAITING = '<progress aria-label="Загрузка · Loading"></progress>';
const FAILED = '<p role="alert">Игра не загрузилась.<br><span lang="en">The game has not loaded.</span></p><button class="button">Повторить · Retry</button>';

const card = document.createElement('div');
card.style.cssText = 'position:fixed;inset:0;display:grid;gap:16px;place-content:center;text-align:center;accent-color:var(--accent)';
card.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) window.location.reload();
});

/** Once a game has words, it draws itself or gives a notice of its own. */
const hasStarted = (): boolean => document.querySelector('main, .notice') !== null;

function show(markup: string): void {
  card.innerHTML = markup;
  document.documentElement.append(card);
}

const timers = [setTimeout(show, SIGN_MS, WAITING), setTimeout(show, TIMEOUT_MS, FAILED)];
const stopTimers = (): void => timers.forEach((timer) => clearTimeout(timer));

new MutationObserver((_, observer) => {
  if (!hasStarted()) return;
  observer.disconnect();
  stopTimers();
  card.remove();
}).observe(document, { childList: true, subtree: true });

function giveUp(event: Event): void {
  if (hasStarted()) return;
  event.preventDefault();
  stopTimers();
  show(FAILED);
}

// A script that the host has added is none of our business.
window.addEventListener('error', (event) => {
  if (event.target instanceof HTMLScriptElement && event.target.src.includes('/assets/')) giveUp(event);
}, true);

// Every browser's message for a failed `import()` has this word.
window.addEventListener('unhandledrejection', (event) => {
  if (String(event.reason).includes('module')) giveUp(event);
});

export {};
