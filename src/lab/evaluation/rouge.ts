// ROUGE-L as Google's rouge-score computes it: the F-measure of the longest common subsequence of
// lower-case ASCII words, without stemming.

export function rougeL(text: string, referenceText: string): number {
  const [output = [], reference = []] = [text, referenceText].map(
    (side) => side.toLowerCase().match(/[a-z0-9]+/g) ?? [],
  );
  let above = new Uint16Array(reference.length + 1);
  for (const word of output) {
    const row = new Uint16Array(reference.length + 1);
    for (const [at, other] of reference.entries()) {
      row[at + 1] = word === other ? (above[at] ?? 0) + 1 : Math.max(above[at + 1] ?? 0, row[at] ?? 0);
    }
    above = row;
  }
  const common = above.at(-1) ?? 0;
  return common && (200 * common) / (output.length + reference.length);
}
