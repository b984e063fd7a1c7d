// When a stored copy of a file answers in place of its host. The service worker and the cache share this.

/** How long a host may send nothing. */
export const PATIENCE_SECONDS = 4;

/** Whether a status says that the host is in trouble, and so says nothing of the file. */
export function isHostFault(status: number): boolean {
  return status >= 500 || status === 408 || status === 429;
}
