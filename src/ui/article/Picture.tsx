// The entity's picture, from Wikimedia Commons. It has its room before it arrives, so that the text stays where it
// is, and gives the room up if it does not come.

import { type ReactNode, useEffect, useState } from 'react';
import { addressFor, isPublicService } from '../../sources/addresses.ts';
import { HAS_OWN_FILE, IS_SELF_CONTAINED } from '../state/config.ts';
import { usePage } from '../state/page.tsx';
import type { PageState } from '../state/url.ts';

const COMMONS = 'https://commons.wikimedia.org/wiki/';
/** Commons makes thumbnails in a few widths only. */
const WIDTH = 330;
const PATIENCE_MS = 4000;

/** To fetch a picture tells Wikimedia what is being read, which it must not learn of anyone's own data. */
function isPublic(state: PageState): boolean {
  if (state.source === 'examples') return !HAS_OWN_FILE && !IS_SELF_CONTAINED;
  return state.source === 'endpoint' && isPublicService(addressFor(state.entity, state));
}

/** `file` is a name on Commons. */
export function Picture({ file, title }: { file: string; title: string }): ReactNode {
  const { state } = usePage();
  const [stage, setStage] = useState<'awaited' | 'absent' | 'shown'>('awaited');
  useEffect(() => {
    if (stage !== 'awaited') return;
    const timer = setTimeout(() => setStage('absent'), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  if (!isPublic(state)) return null;
  const name = encodeURIComponent(file.replaceAll(' ', '_'));
  return (
    <figure className="picture" data-testid="picture" data-stage={stage} hidden={stage === 'absent'}>
      <a href={`${COMMONS}File:${name}`} rel="noreferrer" title={`${file}: its author and licence`}>
        <img
          src={`${COMMONS}Special:FilePath/${name}?width=${WIDTH}`}
          alt={title}
          referrerPolicy="no-referrer"
          onLoad={() => setStage('shown')}
          onError={() => setStage('absent')}
        />
        <small>Wikimedia Commons</small>
      </a>
    </figure>
  );
}
