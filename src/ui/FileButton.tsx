// A button that opens files.

import type { ReactNode } from 'react';

interface Props {
  multiple?: boolean;
  onOpen(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ multiple, onOpen, children }: Props): ReactNode {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        multiple={multiple}
        className="unseen"
        onChange={({ target }) => {
          if (target.files?.length) onOpen([...target.files]);
          target.value = '';
        }}
      />
    </label>
  );
}
