// Which words are written in lower case more often than not, away from the start of a sentence.

/** For each word, how many more times it is in lower case than not, with a capital counting for `weight`. */
export function caseBalance(texts: Iterable<string>, weight = 1): Map<string, number> {
  const balance = new Map<string, number>();
  for (const text of texts) {
    for (const word of text.match(/(?<=[\p{Ll},] )\p{L}+/gu) ?? []) {
      const lower = word.toLowerCase();
      balance.set(lower, (balance.get(lower) ?? 0) + (word === lower ? 1 : -weight));
    }
  }
  return balance;
}

export function commonIn(balance: ReadonlyMap<string, number>): (word: string) => boolean {
  return (word) => (balance.get(word) ?? 0) > 0 || /^(he|she|his|her|it|its|the|they)$/.test(word);
}
