// `Operations.scope`, for the backends that keep count of their own tensors.

import type { Tensor } from '../../networks/operations.ts';

export abstract class Scoped {
  #made: Tensor[] | undefined;

  abstract free(...tensors: Tensor[]): void;

  /** Gives a new tensor to the innermost scope, if one is open. */
  protected track(tensor: Tensor): void {
    this.#made?.push(tensor);
  }

  scope<T extends Tensor | Tensor[]>(work: () => T): T {
    const outer = this.#made;
    const made: Tensor[] = [];
    let kept: Tensor[] = [];
    this.#made = made;
    try {
      const result = work();
      kept = [result].flat() as Tensor[];
      return result;
    } finally {
      this.#made = outer;
      outer?.push(...made.filter((tensor) => kept.includes(tensor)));
      this.free(...made.filter((tensor) => !kept.includes(tensor)));
    }
  }
}
