import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { saved } from '../../test/cli.ts';
import { RECORDS, recordFormatOf } from '../pipeline/records.ts';
import { openResults } from './results-file.ts';

const messages = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
const HEADER = RECORDS.csv.header;
const lineFor = (format, entity, text = 'Åsa, "the" Łódź baker.') =>
  RECORDS[format].line({ entity, text, model: 'm', spans: [], warnings: [], review: [] });
const linesFor = (format) => [RECORDS[format].header ?? [], lineFor(format, 'urn:a'), lineFor(format, 'urn:Å')].flat();

/** Opens a file of that content, and adds a result. */
async function resumed(name, content) {
  const path = saved(name, content);
  rmSync(`${path}.torn`, { force: true });
  const format = recordFormatOf(name);
  const file = await openResults(path, format);
  file.write(lineFor(format, 'urn:new'));
  file.close();
  const again = await openResults(path, format);
  again.close();
  const torn = existsSync(`${path}.torn`) ? readFileSync(`${path}.torn`) : undefined;
  return { done: [...again.done], bytes: readFileSync(path), torn };
}

async function expectKept(name, content, entities) {
  const { done, bytes, torn } = await resumed(name, content);
  expect({ done, torn }).toEqual({ done: [...entities, 'urn:new'], torn: undefined });
  expect(bytes.toString().slice(0, content.length)).toBe(content);
}

test.each(['a.jsonl', 'a.csv', 'a.nt'])('%s is kept whole, however an editor saved it', async (name) => {
  for (const mark of ['', '\uFEFF'])
    for (const lineBreak of ['\n', '\r\n', '\r', '\n\n'])
      for (const end of ['', lineBreak, `${lineBreak} `])
        await expectKept(name, mark + linesFor(recordFormatOf(name)).join(lineBreak) + end, ['urn:a', 'urn:Å']);
});

test.each([
  `${HEADER}\nurn:a,MY CORRECTED TEXT.,writer,false,,`,
  `${HEADER}\r\nurn:a,"Two\nurn:b,""lines"".",writer,FALSE,,`,
  `"${HEADER.replaceAll(',', '","')}"\n"urn:a","Text","writer","false","",""`,
  `${HEADER}\nurn:a,He is 6" tall.,writer,false,,`,
  `${HEADER}\nurn:a,"He wrote "Dune" too.",writer,false,,`,
  `${HEADER}\nurn:a,Text.,writer,FALSE`,
  `${HEADER}\n,,,,,\nurn:a,Text.,writer,false,,\n,,,,,`,
])('the edited table %j is kept', (content) => expectKept('edited.csv', content, ['urn:a']));

test("a new row has the table's own line break and columns", async () => {
  const { bytes } = await resumed('wide.csv', `${HEADER},checked\r\nurn:a,Text.,m,false,,,yes`);
  expect(bytes.toString().split(',yes')[1]).toBe(`\r\n${lineFor('csv', 'urn:new')},\r\n`);
});

test.each(['a.jsonl', 'a.csv', 'a.nt'])('a line of %s that is cut at any byte is moved aside', async (name) => {
  const lines = linesFor(recordFormatOf(name));
  const last = Buffer.from(lines.pop());
  const cuts = Array.from({ length: last.length - 1 }, (_, at) => last.subarray(0, at + 1));
  for (const fragment of [...cuts, Buffer.alloc(9)]) {
    messages.mockClear();
    const { done, torn } = await resumed(name, Buffer.concat([Buffer.from(`${lines.join('\n')}\n`), fragment]));
    expect([done, torn?.subarray(0, -1)]).toEqual([['urn:a', 'urn:new'], fragment]);
    expect(messages).toHaveBeenCalledWith(expect.stringContaining(`${name}.torn`));
  }
});

test.each([
  ['own.nt', `${lineFor('ntriples', 'urn:a')}\n<urn:a> <urn:note> "my own triple" .`, 'line 2 is another triple'],
  ['own.nt', `${lineFor('ntriples', 'urn:a')}\n<urn:a> <urn:note> "my own tri`, 'line 2 is not N-Triples'],
  ['own.jsonl', `${lineFor('jsonl', 'urn:a')}\n{"entity":"urn:b"}`, 'line 2 is not a summary'],
  ['own.csv', `${HEADER.replaceAll(',', ';')}\n`, 'semicolons'],
  ['own.csv', Buffer.from(`${HEADER}\nurn:a,Åsa,m,false,,`, 'latin1'), 'line 2 is not UTF-8'],
  ['own.csv', Buffer.from(`\uFEFF${HEADER}\n`, 'utf16le'), 'line 1 is not UTF-8'],
  ['own.csv', `${HEADER}\nurn:a,"Open,m,false,,\nurn:b,Text,m,false,,`, 'never closed'],
  ['own.csv', `${HEADER}\nurn:a,"Open,m,false,,\nurn:b,"Text, too",m,false,,\n`, 'do not pair up'],
])('%s is refused with its cause, and left as it is (%#)', async (name, content, cause) => {
  const path = saved(name, content);
  await expect(openResults(path, recordFormatOf(name))).rejects.toThrow(cause);
  expect([readFileSync(path), existsSync(`${path}.lock`)]).toEqual([Buffer.from(content), false]);
});

test("a file that a living process has locked is refused, even if it ends in that run's unfinished line", async () => {
  const path = saved('locked.jsonl', '{"entity":"ur');
  saved('locked.jsonl.lock', `${process.ppid}\n`);
  await expect(openResults(path, 'jsonl')).rejects.toThrow(`Another run (process ${process.ppid})`);
  expect(readFileSync(path, 'utf8')).toBe('{"entity":"ur');
});

test('nothing is added to a file that has changed during the run', async () => {
  const path = saved('changed.nt', '');
  const file = await openResults(path, 'ntriples');
  appendFileSync(path, '# mine');
  expect(() => file.write('more')).toThrow('Another program changed');
  file.close();
  expect(readFileSync(path, 'utf8')).toBe('# mine');
});
