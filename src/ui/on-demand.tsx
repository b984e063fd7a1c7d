// A component whose code is fetched when it is first shown.

import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Alert } from './Alert.tsx';

/** A browser remembers that an import failed, so only a reload tries again. The address holds the whole state. */
function Failed(): ReactNode {
  return <Alert message="A part of the page could not be loaded." onRetry={() => location.reload()} />;
}

export function onDemand<Props extends object>(
  load: () => Promise<(props: Props) => ReactNode>,
): (props: Props) => ReactNode {
  const Part = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => Failed) }));
  return (props) => (
    <Suspense fallback={<p className="note">Loading…</p>}>
      <Part {...props} />
    </Suspense>
  );
}
