// A component whose code is fetched when it is first shown. Suspense would hold it back for 300 ms after its notice.

import { type ReactNode, useEffect, useState } from 'react';
import { Alert } from './Alert.tsx';

/** A browser remembers that an import failed, so only a reload tries again. The address holds the whole state. */
function Failed(): ReactNode {
  return <Alert message="A part of the page could not be loaded." onRetry={() => location.reload()} />;
}

type Component<Props> = (props: Props) => ReactNode;

interface AwaitedProps<Props> {
  loaded: Component<Props> | undefined;
  preload(): Promise<Component<Props>>;
  props: Props;
}

function Awaited<Props extends object>({ loaded, preload, props }: AwaitedProps<Props>): ReactNode {
  const [Part, setPart] = useState(() => loaded);
  useEffect(() => void preload().then((part) => setPart(() => part)), [preload]);
  return Part ? <Part {...props} /> : <p className="note">Loading…</p>;
}

/** `preload` fetches it sooner. */
export function onDemand<Props extends object>(
  load: () => Promise<Component<Props>>,
): Component<Props> & { preload(): Promise<unknown> } {
  let loaded: Component<Props> | undefined;
  const preload = async (): Promise<Component<Props>> => (loaded ??= await load().catch(() => Failed));
  const part = (props: Props): ReactNode => <Awaited {...{ loaded, preload, props }} />;
  return Object.assign(part, { preload });
}
