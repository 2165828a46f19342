// The custom element around a game's frame. It is built as a classic script, once per game.
import {
  HOST_PARAMETER, LIVE_ATTRIBUTES, type LiveAttribute, type ToGame, type ToHost,
} from './protocol.ts';

/** Filled in by the build, from the game's game.json. */
declare const GAME: {
  id: string;
  name: Record<'ru' | 'en', string>;
  parameters: string[];
  allow: string;
};

/** Past this length a value goes in the fragment, which no server sees or limits. */
const LONG_VALUE = 500;

/** How long after its `load` a frame may stay silent before it is taken for some other page. */
const GREETING_MS = 1000;

const tag = `igroteka-${GAME.id}`;
const attributes = [...LIVE_ATTRIBUTES, 'save', ...GAME.parameters];
// A module has no `currentScript`, and a classic script may not name `import.meta`.
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src
  ?? /\w+:\/\/\S+(?=:\d+:\d+)/.exec(new Error().stack ?? '')?.[0];

const isLive = (name: string): name is LiveAttribute => LIVE_ATTRIBUTES
  .includes(name as LiveAttribute);

class GameElement extends HTMLElement {
  static observedAttributes = attributes;

  private readonly root = this.attachShadow({ mode: 'open' });

  private frame?: HTMLIFrameElement;

  /** Learnt from the frame's first message, since a redirect may have taken it elsewhere. */
  private origin?: string;

  private isReady = false;

  private wantsNewGame = false;

  constructor() {
    super();
    // A constructed sheet passes the host's CSP, and stays out of its document.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':host(:not([hidden])){display:block}iframe{display:block;width:100%;height:560px;border:0;border-radius:inherit}');
    this.root.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    window.addEventListener('message', this);
    this.load();
  }

  disconnectedCallback(): void {
    window.removeEventListener('message', this);
    this.frame?.remove();
    this.frame = undefined;
    this.isReady = false;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.frame || before === value) return;
    if (isLive(name)) this.tell({ igroteka: 'attribute', name, value });
    else this.load();
  }

  newGame(): void {
    this.wantsNewGame = !this.isReady;
    this.tell({ igroteka: 'newGame' });
  }

  handleEvent({ source, origin, data }: MessageEvent<ToHost | null>): void {
    const { frame } = this;
    if (!frame || source !== frame.contentWindow) return;
    this.origin ??= origin;
    if (origin !== this.origin) return;
    if (data?.igroteka === 'height') frame.style.height = `${data.height}px`;
    if (data?.igroteka !== 'event') return;
    if (data.name === 'ready') this.catchUp(new URL(frame.src).searchParams);
    this.dispatchEvent(new CustomEvent(`igroteka:${data.name}`, {
      bubbles: true, composed: true, detail: { game: GAME.id, ...data.detail },
    }));
  }

  /** Passes on what was asked for while the frame was loading. */
  private catchUp(loadedWith: URLSearchParams): void {
    this.isReady = true;
    for (const name of LIVE_ATTRIBUTES) {
      const value = this.getAttribute(name);
      if (value !== loadedWith.get(name)) this.tell({ igroteka: 'attribute', name, value });
    }
    if (this.wantsNewGame) this.newGame();
  }

  private tell(message: ToGame): void {
    // Inside a sandboxed host the frame has no origin to address.
    const targetOrigin = this.origin === 'null' ? '*' : this.origin;
    if (this.isReady) this.frame?.contentWindow?.postMessage(message, { targetOrigin });
  }

  /**
   * Next.js and Vite serve the page only by its name. A few hosts redirect that name and lose the
   * query or the folder's slash on the way; there the game stays silent, and the folder is tried.
   */
  private load(page = 'index.html'): void {
    const query = new URLSearchParams({ [HOST_PARAMETER]: window.origin });
    const fragment = new URLSearchParams();
    for (const name of attributes) {
      const value = this.getAttribute(name);
      if (value !== null) (value.length > LONG_VALUE ? fragment : query).set(name, value);
    }
    const frame = document.createElement('iframe');
    frame.loading = 'lazy';
    frame.allow = GAME.allow;
    frame.title = GAME.name[this.lang === 'en' ? 'en' : 'ru'];
    // Through URL, which drops an empty fragment: a bare `#` would scroll the host to the frame.
    frame.src = Object.assign(new URL(page, ownAddress), { search: query, hash: fragment }).href;
    frame.style.height = this.frame?.style.height ?? '';
    frame.onload = () => setTimeout(() => {
      if (frame === this.frame && !this.origin && page !== './') this.load('./');
    }, GREETING_MS);
    this.frame = frame;
    this.origin = undefined;
    this.isReady = false;
    this.root.replaceChildren(frame);
  }
}

if (!customElements.get(tag)) customElements.define(tag, GameElement);
