// The work on one desk: its texts and its corrections. The tab holds all of it, whether or not the browser will keep it.
// Each row is saved by itself and told to the other tabs, so that no tab writes over what another has done.

import type { SummaryJson } from '../../pipeline/json.ts';
import { database, ROW_STORES, storageFault } from '../state/database.ts';
import { Store } from '../state/store.ts';
import type { Correction, Written } from './types.ts';

export interface News {
  texts?: [string, Written][];
  corrections?: [string, Correction][];
  isCleared?: true;
}

/** Texts are shown and saved together, after a pause. A long list takes longer to filter and sort. */
const PAUSE_MS = 100;
const LONG_PAUSE_MS = 500;
const MANY_TEXTS = 500;

export class Work {
  readonly texts = new Map<string, Written>();
  readonly corrections = new Map<string, Correction>();
  /** It goes up when any of the work has changed. */
  readonly version = new Store(0);
  /** Why the work is not being kept. */
  problem: string | undefined;

  readonly #unsavedTexts = new Map<string, { written: Written; record?: SummaryJson }>();
  /** Only the fields that this tab has changed. */
  readonly #unsavedCorrections = new Map<string, Correction>();
  #saving: Promise<void> | undefined;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  /** `tell` passes news on to the other tabs, which `hear` it. */
  constructor(
    readonly desk: string,
    readonly tell: (news: News) => void,
  ) {}

  async load(): Promise<this> {
    try {
      const store = await database();
      for (const { id, value } of await store.getAllFromIndex('corrections', 'desk', this.desk))
        this.corrections.set(id, value);
      for (const { id, value } of await store.getAllFromIndex('texts', 'desk', this.desk)) this.texts.set(id, value);
    } catch (error) {
      this.problem = storageFault(error);
    }
    return this;
  }

  get isSaved(): boolean {
    return this.#unsavedTexts.size + this.#unsavedCorrections.size === 0;
  }

  /** Without a record, any earlier one stays. */
  put(id: string, written: Written, record = this.#unsavedTexts.get(id)?.record): void {
    this.texts.set(id, written);
    this.#unsavedTexts.set(id, { written, record });
    this.#changedSoon();
  }

  /** A field that is given as undefined is taken away. */
  correct(id: string, change: Correction): void {
    this.corrections.set(id, { ...this.corrections.get(id), ...change });
    this.#unsavedCorrections.set(id, { ...this.#unsavedCorrections.get(id), ...change });
    this.#changed();
    void this.save();
  }

  hear({ texts = [], corrections = [], isCleared }: News): void {
    if (isCleared)
      for (const held of [this.texts, this.corrections, this.#unsavedTexts, this.#unsavedCorrections]) held.clear();
    for (const [id, written] of texts) if (!this.#unsavedTexts.has(id)) this.texts.set(id, written);
    for (const [id, correction] of corrections)
      this.corrections.set(id, { ...correction, ...this.#unsavedCorrections.get(id) });
    if (corrections.length > 0 || isCleared) this.#changed();
    else this.#changedSoon();
  }

  /** The whole summary of each, where it has one. */
  async records(ids: readonly string[]): Promise<(SummaryJson | undefined)[]> {
    const unsaved = ids.map((id) => this.#unsavedTexts.get(id)?.record);
    const isKept = (id: string, at: number): boolean => !unsaved[at] && Boolean(this.texts.get(id)?.text);
    if (!ids.some(isKept)) return unsaved;
    const { store } = (await database()).transaction('records');
    return Promise.all(ids.map(async (id, at) => unsaved[at] ?? (await store.get([this.desk, id]))?.value));
  }

  async clear(): Promise<void> {
    await this.#saving;
    const transaction = (await database()).transaction(ROW_STORES, 'readwrite');
    const all = IDBKeyRange.bound([this.desk], [this.desk, []]);
    await Promise.all([...ROW_STORES.map((name) => transaction.objectStore(name).delete(all)), transaction.done]);
    this.hear({ isCleared: true });
    this.tell({ isCleared: true });
  }

  /** Saves and shows what is waiting for the pause. */
  async flush(): Promise<void> {
    await this.save();
    this.#changed();
  }

  /** It never fails. What could not be saved stays in the tab, and `problem` says why. */
  async save(): Promise<void> {
    // A save that is under way began before the latest work.
    while (this.#saving) await this.#saving;
    if (this.isSaved && !this.problem) return;
    this.#saving = this.#saveAll().finally(() => {
      this.#saving = undefined;
    });
    return this.#saving;
  }

  async #saveAll(): Promise<void> {
    const before = this.problem;
    try {
      // The corrections go first and apart. They are small, and cannot be made again by a model.
      await this.#saveCorrections();
      await this.#saveTexts();
      this.problem = undefined;
    } catch (error) {
      this.problem = storageFault(error);
      await this.#saveCorrections().catch(() => {});
    }
    if (this.problem !== before) this.#changed();
  }

  async #saveCorrections(): Promise<void> {
    const { desk } = this;
    const changes = [...this.#unsavedCorrections];
    if (changes.length === 0) return;
    const { store, done } = (await database()).transaction('corrections', 'readwrite');
    const merging = changes.map(async ([id, change]): Promise<[string, Correction]> => {
      const value = { ...(await store.get([desk, id]))?.value, ...change };
      await store.put({ desk, id, value });
      return [id, value];
    });
    const [corrections] = await Promise.all([Promise.all(merging), done]);
    for (const [id, change] of changes)
      if (this.#unsavedCorrections.get(id) === change) this.#unsavedCorrections.delete(id);
    this.hear({ corrections });
    this.tell({ corrections });
  }

  async #saveTexts(): Promise<void> {
    const { desk } = this;
    const unsaved = [...this.#unsavedTexts];
    const connection = await database();
    if (unsaved.length === 0) return;
    const transaction = connection.transaction(['texts', 'records'], 'readwrite');
    const putting = unsaved.map(async ([id, { written, record }]) => {
      if (record) await transaction.objectStore('records').put({ desk, id, value: record });
      await transaction.objectStore('texts').put({ desk, id, value: written });
    });
    await Promise.all([...putting, transaction.done]);
    for (const [id, saved] of unsaved) if (this.#unsavedTexts.get(id) === saved) this.#unsavedTexts.delete(id);
    this.tell({ texts: unsaved.map(([id, { written }]) => [id, written]) });
  }

  #changedSoon(): void {
    this.#redraw ??= setTimeout(
      () => {
        this.#redraw = undefined;
        // A full disk is not tried again for each of ten thousand texts.
        if (!this.problem && !this.isSaved) void this.save();
        this.#changed();
      },
      this.texts.size > MANY_TEXTS ? LONG_PAUSE_MS : PAUSE_MS,
    );
  }

  #changed(): void {
    this.version.set(this.version.get() + 1);
  }
}
