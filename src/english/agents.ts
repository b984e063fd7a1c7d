import { OCCUPATIONS, occupationWords } from './occupations.ts';

const AGENT = /(er|or|ist|ian|man|person|ant|ent|eur|ee|ess|ary|ive|naut|crat|arch|ect|ete|ot|ic|wright|smith)$/;
const AGENTS = new Set(
  'aide chief clerk cook dean diva guide host mime monk nun nurse rabbi royal saint sovereign spy'.split(' '),
);
const ACTIVITIES = new Map(
  Object.entries({ rapping: 'rapper', songwriting: 'songwriter', politics: 'politician', law: 'lawyer' }),
);

/** What follows "is a" for an occupation. Undefined for the trade or the employer that is often given in its place. */
export function agentNoun(name: string): string | undefined {
  const lower = name.toLowerCase();
  const head =
    lower
      .replace(/ (of|for|in|at) .*/, '')
      .split(' ')
      .at(-1) ?? '';
  if (OCCUPATIONS.has(head) || AGENTS.has(head)) return name;
  const isTrade = /(music|ment|theater|soccer|public|military|library|daughter|brother|sister|father|mother)$/.test(
    head,
  );
  return (
    ACTIVITIES.get(lower) ??
    occupationWords(lower)[0] ??
    scientistOf(lower) ??
    (AGENT.test(head) && !isTrade ? name : undefined)
  );
}

/** "Philologist" for "philology". */
export function scientistOf(science: string): string | undefined {
  if (/^(cart|ge|lexic|ocean|phot|chore|ethn|crypt)ography$/.test(science)) return science.replace(/y$/, 'er');
  return /^\p{Ll}{3,}(ology|botany)$/u.test(science) && !/^(the|techn|myth|ide)ology$/.test(science)
    ? science.replace(/y$/, 'ist')
    : undefined;
}
