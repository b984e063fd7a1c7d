// A made-up collection, as the desk's tests open it, and what they do with the page.

import { readFileSync } from 'node:fs';

export const TERMS = 'https://museum.example/terms/';

/** Object 7 has a year that is none, 8 and 9 share a title, and every tenth has no class. */
export function collection(count) {
  const objects = Array.from({ length: count }, (_, at) => {
    const kind = at % 10 === 5 ? '' : `a s:${at % 2 ? 'Painting' : 'Sculpture'} ;`;
    const title = at === 8 || at === 9 ? 'Untitled' : `Study ${at}`;
    return `<https://museum.example/object/${at}> ${kind} s:name "${title}" ; m:price ${100 + at} ; m:acquired "2001-05-04" ;
      s:creator [ s:name "${at % 3 ? 'Ida Berg' : 'Bo Lund'}" ] ; s:dateCreated "${at === 7 ? 'soon' : 1700 + (at % 300)}" .`;
  });
  return `PREFIX s: <http://schema.org/> PREFIX m: <${TERMS}>\n${objects.join('\n')}`;
}

export const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export const openFile = (page, name, text) => page.getByLabel('Open an RDF file').setInputFiles(fileOf(name, text));

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFileSync(await download.path(), 'utf8');
}
