// The custom element. All but this file is fetched only when an element is about to be seen.

import type { Progress } from '../library/types.ts';
import type { SummaryJson } from '../pipeline/json.ts';
import styles from './element.css?inline';

export const TAG = 'neural-wikipedian';
/** `opening` is the page's `prefix`, a name that the DOM and RDFa have taken. */
export const ATTRIBUTES = [
  'entity',
  'namesake',
  'endpoint',
  'src',
  'base',
  'lexicon',
  'dates',
  'units',
  'enrich',
  'wikidata',
  'model',
  'backend',
  'length',
  'beam',
  'penalty',
  'passage',
  'hypothesis',
  'off',
  'pin',
  'edit',
  'opening',
  'force',
] as const;
export type Attributes = Partial<Record<(typeof ATTRIBUTES)[number], string>>;

/** Strings among `children` stay text. */
export function html(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function inWords(progress: Progress): string {
  if (progress.stage !== 'model') return progress.stage === 'facts' ? 'Fetching the facts…' : 'Writing…';
  return `Loading the model (${Math.floor(progress.loaded / 1e6)} of ${Math.ceil(progress.total / 1e6)} MB)…`;
}

/** `site` is the address of the folder that holds `models/` and `config.json`, and `host` that of the page around an iframe. */
export function defineElement(site: string, host?: string): void {
  if (customElements.get(TAG)) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class Element extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;
    /** The text on show, once it is finished. */
    summary: SummaryJson | undefined;
    readonly #box = html('div', { part: 'box', 'aria-live': 'polite' }, html('slot', {}));
    readonly #watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && void this.#write(),
      { rootMargin: '200px' },
    );
    #run: AbortController | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#box);
    }

    connectedCallback(): void {
      this.#restart();
    }

    attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
      if (before !== now && this.isConnected) this.#restart();
    }

    disconnectedCallback(): void {
      this.#run?.abort();
      this.#watcher.disconnect();
    }

    /** The watcher reports in the next frame, so several changes start one run. */
    #restart(): void {
      this.disconnectedCallback();
      this.summary = undefined;
      this.#show(false, html('slot', {}));
      this.#watcher.observe(this);
    }

    async #write(): Promise<void> {
      this.disconnectedCallback();
      this.#run = new AbortController();
      const { signal } = this.#run;
      const note = html('p', { part: 'note' });
      const onProgress = (progress: Progress): void => {
        if (signal.aborted) return;
        note.textContent = inWords(progress);
        this.#fire('progress', progress);
      };
      this.#show(true, html('slot', {}), note);
      try {
        const given = ATTRIBUTES.map((name) => [name, this.getAttribute(name)?.trim() || undefined]);
        const { written } = await import('./written.ts').catch(() => {
          throw new Error("A part of Neural Wikipedian's script could not be loaded. Reload the page.");
        });
        const { summary, nodes } = await written(site, host, Object.fromEntries(given), onProgress, signal);
        if (signal.aborted) return;
        this.summary = summary;
        this.#show(false, ...nodes);
        this.#fire('summary', summary);
      } catch (error) {
        if (signal.aborted) return;
        const { message } = error as Error;
        const retry = html('button', { part: 'retry', type: 'button' }, 'Retry');
        retry.onclick = () => this.#restart();
        this.#show(false, html('slot', {}), html('p', { part: 'error', role: 'alert' }, message), retry);
        this.#fire('error', { message });
      }
    }

    #show(isBusy: boolean, ...nodes: Node[]): void {
      this.#box.ariaBusy = String(isBusy);
      this.#box.replaceChildren(...nodes);
    }

    #fire(name: string, detail: unknown): void {
      this.dispatchEvent(new CustomEvent(`nw-${name}`, { detail, bubbles: true, composed: true }));
    }
  }

  // Frameworks set properties, where a page sets attributes.
  for (const name of ATTRIBUTES) {
    Object.defineProperty(Element.prototype, name, {
      get(this: HTMLElement) {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        if (value === undefined || value === null) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
  customElements.define(TAG, Element);
}
