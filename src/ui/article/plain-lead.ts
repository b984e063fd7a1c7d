// The plain lead that stands in for a text while its model arrives.

import { useEffect, useState } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import type { Summary } from '../../pipeline/summarise.ts';
import type { Engine } from '../../runtime/engine.ts';
import type { Request } from '../../runtime/worker.ts';

/** Only a request that is made before the model `isReady` has one, and it keeps it afterwards. */
export function usePlainLead(starting: Engine | undefined, isReady: boolean, request: Request): Summary | undefined {
  const [state, setState] = useState<{ request: Request; summary: Summary }>();
  useEffect(() => {
    if (isReady || !starting || starting.model === PLAIN) return;
    // Whatever stops it stops the model too, which reports it.
    starting.plainLead(request).then(
      (summary) => setState({ request, summary }),
      () => {},
    );
  }, [starting, isReady, request]);
  return state?.request === request ? state.summary : undefined;
}
