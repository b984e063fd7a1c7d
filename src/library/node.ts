// The library in Node, with the models that ship in the package.

import { loadModel } from '../networks/load.ts';
import { fileOnDisk, folderOf } from '../runtime/folders.ts';
import { started } from '../runtime/node.ts';
import { libraryOn } from './library.ts';

export type * from './types.ts';

export const { summarise, verbalise, select, abstract } = libraryOn({
  file: fileOnDisk,
  folder: folderOf,
  async open(name, _, onDownload) {
    const model = await started(await loadModel(...folderOf(name), onDownload));
    return (work) => work(model);
  },
});
