// Keeps two runs on this machine from writing one file. The lock is a file beside it that holds the process's id, so
// one that a killed run left behind stops nobody.

import { readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';

/** Gives the function that unlocks, which is also called when the process exits. */
export function lock(path: string): () => void {
  const lockPath = `${realpathSync(path)}.lock`;
  try {
    writeFileSync(lockPath, `${process.pid}\n`, { flag: 'wx' });
  } catch (error) {
    // In a folder that takes no new file, a second run is still noticed by the change that it makes.
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return () => {};
    const holder = readFileSync(lockPath, 'utf8').trim();
    if (!/^\d*$/.test(holder)) throw new Error(`${lockPath} is in the way of a lock on ${path}. Move it.`);
    if (isAnotherProcess(Number(holder)))
      throw new Error(
        `Another run (process ${holder}) is writing ${path}. Let it end or, if there is none, delete ${lockPath}.`,
      );
    writeFileSync(lockPath, `${process.pid}\n`);
  }
  const unlock = (): void => {
    process.off('exit', unlock);
    rmSync(lockPath, { force: true });
  };
  process.on('exit', unlock);
  return unlock;
}

function isAnotherProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
