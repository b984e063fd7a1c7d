// A link that summarises another entity, from the same source where that source has it.

import type { AnchorHTMLAttributes, ReactNode } from 'react';
import { EXAMPLES, HAS_OWN_EXAMPLES } from '../state/config.ts';
import { Link, usePage } from '../state/page.tsx';
import { FRESH } from '../state/url.ts';

export function EntityLink({
  entity,
  ...attributes
}: { entity: string } & AnchorHTMLAttributes<HTMLAnchorElement>): ReactNode {
  const { source } = usePage().state;
  const leavesExamples = source === 'examples' && !HAS_OWN_EXAMPLES && !EXAMPLES.includes(entity);
  return <Link {...attributes} to={{ ...FRESH, entity, source: leavesExamples ? 'endpoint' : source }} />;
}
