// Runs a parity fixture on one backend, for parity.spec.ts.

import { networkOf } from '../../src/models/families.ts';
import { loadModel } from '../../src/models/load.ts';
import { startBackend } from '../../src/runtime/browser.ts';
import { fetchFrom } from '../../src/runtime/fetch.ts';
import { largestError } from '../../test/parity.ts';

let started;

window.parity = async (backend, folder, expected) => {
  const { manifest, weights } = await loadModel(folder, fetchFrom(new URL(`${folder}/float32/`, location.href).href));
  started ??= await startBackend(manifest.family, backend);
  return { backend: started.backend, error: await largestError(networkOf(manifest, weights), expected) };
};
