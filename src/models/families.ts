// The network that a manifest describes, on whichever backend is active.

import type { Manifest } from './manifest.ts';
import type { Network } from './network.ts';
import { Recurrent } from './recurrent.ts';
import { Transformer } from './transformer.ts';
import type { Weights } from './weights.ts';

export function networkOf(manifest: Manifest, weights: Weights): Network {
  return manifest.family === 'transformer'
    ? new Transformer(manifest.architecture, weights)
    : new Recurrent(manifest.family, weights);
}
