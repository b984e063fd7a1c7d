// From an element's attributes to its text.

import { DATE_ORDERS, UNIT_SYSTEMS, withStyle } from '../lexicon/style.ts';
import type { Progress } from '../library/types.ts';
import { shortCreditOf } from '../pipeline/credit.ts';
import { type SummaryJson, toJson } from '../pipeline/json.ts';
import { ParameterReader } from '../pipeline/parameters.ts';
import { requestFor, searchSteering } from '../pipeline/request.ts';
import { shownOf } from '../pipeline/shown.ts';
import { readSteering } from '../pipeline/steering.ts';
import { BACKENDS } from '../runtime/backends.ts';
import { type Config, loadConfig } from '../site/config.ts';
import { siteLexicon, siteSource } from '../site/own-data.ts';
import { endpointFrom } from '../sources/addresses.ts';
import { LookUp } from '../sources/look-up.ts';
import type { Source } from '../sources/source.ts';
import type { Attributes } from './element.ts';
import { Shared } from './engines.ts';
import { fileOf, lexiconOf } from './file.ts';
import { viewOf } from './view.ts';

let config: Promise<Config> | undefined;

export async function written(
  site: string,
  host: string | undefined,
  { entity, src, ...given }: Attributes,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<{ summary: SummaryJson; nodes: Node[] }> {
  if (!entity) throw new Error('Name an entity, in the “entity” attribute.');
  const reader = readerOf(given);
  const steering = readSteering(reader);
  const backend = reader.oneOf('backend', BACKENDS);
  const enrich = reader.flag('enrich');
  const style = { dates: reader.oneOf('dates', DATE_ORDERS), units: reader.oneOf('units', UNIT_SYSTEMS) };

  onProgress({ stage: 'facts' });
  config ??= loadConfig(site);
  const defaults = await config.catch((error) => {
    config = undefined;
    throw error;
  });
  signal.throwIfAborted();
  for (const problem of defaults.problems) console.warn(problem);
  const { model = defaults.models[0] } = given;
  const engine = Shared.hold(site, model, backend, (download) => onProgress({ stage: 'model', ...download }), signal);
  const absolute = (address: string | undefined): string | undefined =>
    address && endpointFrom(address, document.baseURI);
  const pages = [...(host ? [host] : []), document.baseURI];
  const lexicon = withStyle(await (given.lexicon ? lexiconOf(given.lexicon, pages) : siteLexicon(defaults)), style);
  const { file, endpoint }: { file?: Source; endpoint?: string } = src
    ? { file: await fileOf(src, given, pages, lexicon) }
    : given.endpoint
      ? { endpoint: absolute(given.endpoint) }
      : await siteSource(defaults, entity, lexicon);
  const lookUp = new LookUp({ endpoint, wikidata: absolute(given.wikidata), enrich }, file, lexicon);
  const [description] = await Promise.all([lookUp.describe(entity, signal), engine.ready]);

  const onDraft = (draft: string): void => onProgress({ stage: 'writing', draft });
  const request = requestFor(description, searchSteering(steering));
  const { whole } = shownOf(await engine.summarise(request, onDraft, signal), steering, request.passage);
  const credit = shortCreditOf(whole.summary, whole.shown, lookUp.sourceFor(entity).name, steering.off);
  return { summary: toJson(whole.summary, whole.shown), nodes: viewOf(whole, credit) };
}

function readerOf({ opening, ...others }: Attributes): ParameterReader {
  const pairs = Object.entries({ ...others, prefix: opening }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return new ParameterReader(new URLSearchParams(pairs), (name, given, allowed) => {
    throw new Error(`“${name}” can be ${allowed}, not ${given}.`);
  });
}
