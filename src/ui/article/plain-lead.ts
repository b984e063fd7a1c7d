// The plain lead that stands in for a text while its model arrives.

import { useEffect, useState } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import type { Summary } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import type { Engine } from '../../runtime/engine.ts';
import type { Request } from '../../runtime/worker.ts';
import { PREPARED_LEADS } from '../state/sources.ts';

/** Only a request that is made before the model `isReady` has one, and it keeps it afterwards. */
export function usePlainLead(
  starting: Engine | undefined,
  isReady: boolean,
  request: Request,
  original: Description,
): Summary | undefined {
  const [state, setState] = useState<{ request: Request; summary: Summary }>();
  useEffect(() => {
    if (isReady || !starting || starting.model === PLAIN) return;
    const isUntouched = !request.without?.length && !request.pinned?.length && request.length === undefined;
    const prepared = isUntouched && PREPARED_LEADS.get(original);
    if (prepared) return setState({ request, summary: prepared });
    // Whatever stops it stops the model too, which reports it.
    starting.plainLead(request).then(
      (summary) => setState({ request, summary }),
      () => {},
    );
  }, [starting, isReady, request, original]);
  return state?.request === request ? state.summary : undefined;
}
