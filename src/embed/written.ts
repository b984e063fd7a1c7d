// From an element's attributes to its text.

import { MAX_BEAM } from '../decoding/trace.ts';
import { wholeNumberIn } from '../library/checks.ts';
import type { Progress } from '../library/types.ts';
import { type SummaryJson, toJson } from '../pipeline/json.ts';
import { BACKENDS } from '../runtime/backends.ts';
import { MAX_LENGTH } from '../selection/length.ts';
import { type Config, loadConfig } from '../site/config.ts';
import { fileAt } from '../site/file-at.ts';
import { endpointUrl } from '../sources/http.ts';
import { LookUp } from '../sources/look-up.ts';
import type { Source } from '../sources/source.ts';
import type { Attributes } from './element.ts';
import { Shared } from './engines.ts';
import { viewOf } from './view.ts';

let config: Promise<Config> | undefined;

export async function written(
  site: string,
  { entity, src, ...given }: Attributes,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<{ summary: SummaryJson; nodes: Node[] }> {
  if (!entity) throw new Error('Name an entity, in the “entity” attribute.');
  const width = wholeNumberIn('beam', given.beam, MAX_BEAM);
  const length = wholeNumberIn('length', given.length, MAX_LENGTH);
  const backend = BACKENDS.find((name) => name === given.backend);
  if (given.backend && !backend) throw new Error(`“backend” can be ${BACKENDS.join(', ')}.`);
  if (given.enrich && !/^(1|true|0|false)$/.test(given.enrich)) throw new Error('“enrich” can be 1 or 0.');
  const enrich = given.enrich ? /1|true/.test(given.enrich) : undefined;

  onProgress({ stage: 'facts' });
  config ??= loadConfig(site);
  const defaults = await config.catch((error) => {
    config = undefined;
    throw error;
  });
  signal.throwIfAborted();
  const { model = defaults.models[0], endpoint = defaults.endpoint } = given;
  const engine = Shared.hold(site, model, backend, (download) => onProgress({ stage: 'model', ...download }), signal);
  const file: Source | undefined = src ? await fileAt(endpointUrl(new URL(src, document.baseURI).href)) : undefined;
  const address = endpoint.startsWith('/') ? new URL(endpoint, document.baseURI).href : endpoint;
  const lookUp = new LookUp({ endpoint: address, enrich }, file);
  const [description] = await Promise.all([lookUp.describe(entity, signal), engine.ready]);

  const onDraft = (draft: string): void => onProgress({ stage: 'writing', draft });
  const summary = toJson(await engine.summarise({ description, width, length }, onDraft, signal));
  return { summary, nodes: viewOf(summary, lookUp.sourceFor(entity).name) };
}
