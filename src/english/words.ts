// Small rules of written English.

const VOWEL_SOUND = /^(?:[aeiou]|hour|hono|heir|8|1[18](?!\d|,\d{3},))/i;
const CONSONANT_SOUND = /^(?:eu|one\b|uni(?![nm])|u[bgkrst][aeiou]|ukr)/i;

/** "a" or "an", by the sound that `next` starts with. */
export function article(next: string): 'a' | 'an' {
  const plain = next.normalize('NFD');
  if (/^UN[A-Z]{3}/.test(plain)) return 'a';
  if (/^[A-Z](?:[A-Z]{1,3}\b|[\d.&-])/.test(plain)) return /^[AEFHILMNORSX]/.test(plain) ? 'an' : 'a';
  if (/^1[18]\d\d\b/.test(plain)) return 'an';
  return VOWEL_SOUND.test(plain) && !CONSONANT_SOUND.test(plain) ? 'an' : 'a';
}

const MARKS = ['.', ',', ';', ':', ')', '-', '–', "'s"];
const PREPOSITIONS = 'of in at on by for with from to into near between during since'.split(' ');
const LINKS = ['and', 'or', 'but', 'which', 'who', 'that', 'is', 'was', 'a', 'an', 'the'];

/** The words and marks that would leave `word` without what it needs: "is a which", "from -". */
export function cannotFollow(word: string): string[] {
  if (/^(an?|the)$/.test(word)) return [...MARKS, '(', ...PREPOSITIONS, ...LINKS];
  if (word === 'born' || word === 'died') return [')', '–', 'born', 'died'];
  return /^([,;:(–-]|and|or|is|was|as)$/.test(word) || PREPOSITIONS.includes(word) ? MARKS : [];
}
