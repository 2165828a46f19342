// The custom element around a game's frame. It is built as a classic script, once per game.
// Its members are private, because React and Vue set a property in place of an attribute wherever
// the element has a member of that name.
import { serveStorage } from './host-storage.ts';
import {
  FRAME_HEIGHTS, HOST_PARAMETER, KEEP_PARAMETER, LIVE_ATTRIBUTES, PICTURE_ATTRIBUTE,
  type Brand, type LiveAttribute, type ToGame, type ToHost,
} from './protocol.ts';
import {
  backdropOf, fetchPicture, knownFeatures, pictureId,
} from './surroundings.ts';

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

/** A frame is invisible until it has its host's colours, or has a sign of waiting to show. */
const UNSEEN_MS = 2000;

/** No event tells that a page has changed its colours, so a transparent game looks this often. */
const BACKDROP_MS = 400;

// The snippet's own style reserves the height until this script runs, and then must not limit it.
const STYLES = ':host{display:block}:host([hidden]){display:none!important}'
  + ':host([style*=aspect-ratio]){aspect-ratio:auto!important;min-height:0!important;max-height:none!important}'
  + 'iframe{display:block;width:100%;border:0;border-radius:inherit}'
  + 'iframe:not(.seen){opacity:0}';

const tag = `igroteka-${GAME.id}`;
const colours = ['accent', 'background'];
const attributes = [...LIVE_ATTRIBUTES, ...colours, 'controls', 'save', ...GAME.parameters];
// A module has no `currentScript`, and a classic script may not name `import.meta`.
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src
  ?? /\w+:\/\/\S+(?=:\d+:\d+)/.exec(new Error().stack ?? '')?.[0];

const isLive = (name: string): name is LiveAttribute => LIVE_ATTRIBUTES
  .includes(name as LiveAttribute);

const reveal = (frame: HTMLIFrameElement): void => frame.classList.add('seen');

class GameElement extends HTMLElement {
  static observedAttributes = attributes;

  readonly #root = this.attachShadow({ mode: 'open' });

  #frame?: HTMLIFrameElement;

  /** Learnt from the frame's first message, since a redirect may have taken it elsewhere. */
  #origin?: string;

  #picture?: Promise<Blob | null>;

  #closeStorage?: () => void;

  /** What the game last said that it shows, by attribute. */
  #shown: Partial<Record<string, string | null>> = {};

  #backdropTimer?: ReturnType<typeof setInterval>;

  #isReady = false;

  #wantsNewGame = false;

  constructor() {
    super();
    // Below the browser floor the frame goes unstyled, so that it can still say so.
    if (!('adoptedStyleSheets' in document)) return;
    // A constructed sheet passes the host's CSP, and stays out of its document.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
  }

  override get lang(): string {
    return super.lang;
  }

  /** React and Vue remove `lang` by emptying this property, which would leave a bad value. */
  override set lang(value: string | undefined) {
    if (value) super.lang = value;
    else this.removeAttribute('lang');
  }

  connectedCallback(): void {
    window.addEventListener('message', this);
    this.#load();
  }

  disconnectedCallback(): void {
    window.removeEventListener('message', this);
    clearInterval(this.#backdropTimer);
    this.#closeStorage?.();
    this.#frame?.remove();
    this.#frame = undefined;
    this.#isReady = false;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    // A page that copies the player's choice into an attribute must not reload their game.
    if (!this.#frame || before === value || this.#shown[name] === value) return;
    this.#shown[name] = undefined;
    if (isLive(name)) this.#tell({ igroteka: 'attribute', name, value });
    if (isLive(name) || colours.includes(name)) this.#tellBrand();
    else this.#load();
  }

  newGame(): void {
    this.#wantsNewGame = !this.#isReady;
    this.#tell({ igroteka: 'newGame' });
  }

  handleEvent({
    source, origin, data, ports,
  }: MessageEvent<ToHost | null>): void {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow) return;
    this.#origin ??= origin;
    if (origin !== this.#origin) return;
    if (data?.igroteka === 'height') this.#makeRoom(frame, data.fits ? undefined : data.height);
    if (data?.igroteka === 'storage') this.#keepSave(frame, ports[0]);
    if (data?.igroteka === 'hello') {
      this.#askForPicture();
      setTimeout(reveal, UNSEEN_MS, frame);
    }
    if (data?.igroteka !== 'event') return;
    if (data.name === 'ready') this.#catchUp(frame);
    if (data.name === 'change') this.#shown = { ...(data.detail as { attributes: object }).attributes };
    this.dispatchEvent(new CustomEvent(`igroteka:${data.name}`, {
      bubbles: true, composed: true, detail: { game: GAME.id, ...data.detail },
    }));
  }

  /** By the origin that was asked for, so that a save follows a game that has moved. */
  #keepSave({ src }: HTMLIFrameElement, port: MessagePort): void {
    const [origin, save] = [new URL(src).origin, this.getAttribute('save') ?? ''].map(encodeURIComponent);
    this.#closeStorage?.();
    // No save's own keys have `@@`, so these stay apart from a game on the host's own site.
    this.#closeStorage = serveStorage(port, `igroteka:${GAME.id}:@@${origin}:${save}:`);
  }

  /** Passes on what was asked for while the frame was loading. */
  #catchUp(frame: HTMLIFrameElement): void {
    const loadedWith = new URL(frame.src).searchParams;
    this.#isReady = true;
    reveal(frame);
    for (const name of LIVE_ATTRIBUTES) {
      const value = this.getAttribute(name);
      if (value !== loadedWith.get(name)) this.#tell({ igroteka: 'attribute', name, value });
    }
    this.#tellBrand();
    if (this.#wantsNewGame) this.newGame();
    void this.#tellPicture();
  }

  /** The reserved height follows the width at once. Only a game that outgrows it sets its own. */
  #makeRoom({ style }: HTMLIFrameElement, needed?: number): void {
    const { least, ratio, most } = FRAME_HEIGHTS[this.#keyword('controls') === 'minimal' ? 'minimal' : 'full'];
    style.aspectRatio = `1/${ratio}`;
    style.minHeight = `${needed ?? least}px`;
    style.maxHeight = `${most}px`;
  }

  #keyword(name: string): string | undefined {
    return this.getAttribute(name)?.trim().toLowerCase();
  }

  #backdrop(): string | undefined {
    return this.#keyword('background') === 'transparent' ? backdropOf(this) : undefined;
  }

  #tellBrand(): void {
    const [accent, background] = colours.map((name) => this.getAttribute(name) ?? undefined);
    const brand: Brand = { accent, background, backdrop: this.#backdrop() };
    // A frame is see-through only while its scheme is that of the page inside, which is light.
    if (this.#frame) this.#frame.style.colorScheme = brand.backdrop ? 'light' : '';
    this.#tell({ igroteka: 'brand', brand });
    clearInterval(this.#backdropTimer);
    if (!brand.backdrop) return;
    this.#backdropTimer = setInterval(() => {
      if (this.#backdrop() !== brand.backdrop) this.#tellBrand();
    }, BACKDROP_MS);
  }

  /** Not before the frame loads, since that waits until it is scrolled near. */
  #askForPicture(): void {
    const address = this.getAttribute(PICTURE_ATTRIBUTE);
    if (address && attributes.includes(PICTURE_ATTRIBUTE)) this.#picture ??= fetchPicture(address);
  }

  async #tellPicture(): Promise<void> {
    const [frame, picture] = [this.#frame, this.#picture];
    const message = picture && { igroteka: 'picture', picture: await picture } as const;
    if (message && frame === this.#frame) this.#tell(message);
  }

  #tell(message: ToGame): void {
    // Inside a sandboxed host the frame has no origin to address.
    const targetOrigin = this.#origin === 'null' ? '*' : this.#origin;
    if (this.#isReady) this.#frame?.contentWindow?.postMessage(message, { targetOrigin });
  }

  /**
   * Next.js and Vite serve the page only by its name. A few hosts redirect that name and lose the
   * query or the folder's slash on the way; there the game stays silent, and the folder is tried.
   */
  #load(page = 'index.html'): void {
    const query = new URLSearchParams({ [HOST_PARAMETER]: window.origin, [KEEP_PARAMETER]: '' });
    const fragment = new URLSearchParams();
    for (const name of attributes) {
      const value = this.getAttribute(name);
      if (name === PICTURE_ATTRIBUTE) {
        if (value) query.set(name, pictureId(value));
      } else if (value !== null) (value.length > LONG_VALUE ? fragment : query).set(name, value);
    }
    const backdrop = this.#backdrop();
    if (backdrop) query.set('backdrop', backdrop);
    const frame = document.createElement('iframe');
    frame.loading = 'lazy';
    frame.allow = knownFeatures(GAME.allow);
    frame.title = GAME.name[this.lang === 'en' ? 'en' : 'ru'];
    // Through URL, which drops an empty fragment: a bare `#` would scroll the host to the frame.
    frame.src = Object.assign(new URL(page, ownAddress), { search: query, hash: fragment }).href;
    this.#makeRoom(frame);
    frame.onload = () => setTimeout(() => {
      if (frame === this.#frame && !this.#origin && page !== './') this.#load('./');
      else reveal(frame);
    }, GREETING_MS);
    this.#frame = frame;
    this.#origin = undefined;
    this.#picture = undefined;
    this.#shown = {};
    this.#isReady = false;
    this.#tellBrand();
    this.#root.replaceChildren(frame);
  }
}

if (!customElements.get(tag)) customElements.define(tag, GameElement);
