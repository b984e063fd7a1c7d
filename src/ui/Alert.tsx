// An error, with a way to try again where there is one.

import type { ReactNode } from 'react';

interface Props {
  message: string;
  onRetry?: () => void;
  children?: ReactNode;
}

export function Alert({ message, onRetry, children }: Props): ReactNode {
  return (
    <div role="alert" className="alert">
      <p>{message}</p>
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Retry
        </button>
      )}
      {children}
    </div>
  );
}
