// Counts and names, as the desk says them.

export const figure = (count: number): string => count.toLocaleString('en');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** The start of the name of a file that is made from a desk of this title. */
export function stemOf(title: string): string {
  const [first = ''] = title.split(/, | and \d+ other files$/);
  return first.replace(/.*[/#:](?=.)/, '').replace(/\.\w+(\.gz)?$/, '') || 'desk';
}
