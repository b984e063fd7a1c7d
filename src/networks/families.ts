// The network that a manifest describes, on a backend's operations.

import type { Manifest } from './manifest.ts';
import type { Network } from './network.ts';
import type { Operations } from './operations.ts';
import { Recurrent } from './recurrent.ts';
import { Transformer } from './transformer.ts';
import type { Weights } from './weights.ts';

export function networkOf(manifest: Manifest, weights: Weights, operations: Operations): Network {
  return 'architecture' in manifest
    ? new Transformer(manifest.architecture, weights, operations)
    : new Recurrent(manifest.family, weights, operations);
}
