// Hands out the stretches of one flat memory. Addresses and sizes are in 32-bit numbers.

/** 64 bytes, a cache line. */
const ALIGNMENT = 16;

export class Arena {
  /** In the order of their addresses, and none touching another. */
  readonly #gaps: { address: number; size: number }[] = [];
  #end: number;

  /** `reserve` makes the memory at least that large. Address 0 is never handed out, and so can stand for none. */
  constructor(
    readonly reserve: (size: number) => void,
    first = ALIGNMENT,
  ) {
    this.#end = aligned(first);
  }

  take(wanted: number): number {
    const size = aligned(wanted);
    const at = this.#gaps.findIndex((gap) => gap.size >= size);
    const gap = this.#gaps[at];
    if (!gap) {
      this.reserve(this.#end + size);
      this.#end += size;
      return this.#end - size;
    }
    if (gap.size === size) this.#gaps.splice(at, 1);
    gap.size -= size;
    gap.address += size;
    return gap.address - size;
  }

  give(address: number, taken: number): void {
    const gap = { address, size: aligned(taken) };
    let at = this.#gaps.findLastIndex((other) => other.address < address) + 1;
    const before = this.#gaps[at - 1];
    const after = this.#gaps[at];
    if (after?.address === address + gap.size) gap.size += this.#gaps.splice(at, 1)[0]?.size ?? 0;
    if (before && before.address + before.size === address) {
      gap.address = before.address;
      gap.size += this.#gaps.splice(--at, 1)[0]?.size ?? 0;
    }
    if (gap.address + gap.size === this.#end) this.#end = gap.address;
    else this.#gaps.splice(at, 0, gap);
  }
}

function aligned(size: number): number {
  return Math.ceil(Math.max(1, size) / ALIGNMENT) * ALIGNMENT;
}
