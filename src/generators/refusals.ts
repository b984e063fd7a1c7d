// Why a model may not write something, in a reader's words. The keys are the names of the constraints.

const REASONS: Readonly<Record<string, string>> = {
  'unsupported word': 'no fact that it was given has that word',
  'changes a clause': 'there it would change what a fact says, or repeat one',
  'name or number': 'it may write no name or number that its facts lack',
  'slot not open': 'it has already said that as often as its facts do',
  'no such form': 'that value has no such form',
  'fact unsaid': 'it must say every fact that it was given',
  'wrong tense': 'the subject is spoken of in the past',
  repetition: 'it may not repeat itself',
  grammar: 'that would not be grammatical',
  'too long': 'the text is already as long as it may be',
  'name first': 'a text opens with the name',
  'name inside a phrase': "inside a phrase, the subject's name would be taken for something else's",
  'same text': 'a better hypothesis has the same words',
};

export function reasonFor(rule: string): string {
  return REASONS[rule] ?? 'its rules bar that';
}
