// Reads the files from which pairs of triples and text come.

import { z } from 'zod';
import { MAX_WEBNLG_MEGABYTES, readWebNlg } from '../../../pipeline/webnlg.ts';
import { type NamedFile, readText } from '../../../rdf/text.ts';

const sampleSchema = z.object({
  triples: z.array(z.tuple([z.string(), z.string(), z.string()]).readonly()).min(1),
  text: z.string(),
  /** WebNLG's category. */
  category: z.string().optional(),
  /** For a synthetic pair: whose lead it is, and what is known of that subject. */
  entity: z.string().optional(),
  isPerson: z.boolean().optional(),
  isPast: z.boolean().optional(),
});

export type Sample = z.infer<typeof sampleSchema>;

const rel2textSchema = z.object({ data: z.array(z.object({ in: z.string(), out: z.string() })) });

/** WebNLG (`.xml`), Rel2Text (`.json`), or what `backtranslate` writes (`.jsonl`). */
export async function readSamples(file: NamedFile): Promise<Sample[]> {
  const format = /\.(jsonl?)(\.gz)?$/i.exec(file.name)?.[1]?.toLowerCase();
  if (!format) {
    const entries = await readWebNlg(file);
    return entries.flatMap(({ triples, category, references }) =>
      references.map((text) => ({ triples, category, text })),
    );
  }
  const text = await readText(file, MAX_WEBNLG_MEGABYTES, 'Split it into several files.');
  try {
    if (format === 'jsonl')
      return text.split('\n').flatMap((line) => (line.trim() ? sampleSchema.parse(JSON.parse(line)) : []));
    return rel2textSchema
      .parse(JSON.parse(text))
      .data.map((row) =>
        sampleSchema.parse({ triples: [row.in.split(/ ?<(?:head|rel|tail)> /).slice(1)], text: row.out }),
      );
  } catch (cause) {
    throw new Error(`${file.name} is not ${format === 'json' ? "Rel2Text's JSON" : 'what backtranslate writes'}.`, {
      cause,
    });
  }
}
