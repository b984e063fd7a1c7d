// Whether a name looks like a person's. It is weak evidence, and says nothing of gender. The list is model-written.

const GIVEN = new Set(
  `Aaron Abdul Ada Adam Ahmed Aisha Alan Albert Alex Alexander Alfred Ali Alice Amanda Amelia Amir Amy Ana Andrea Andrew
  Angela Ann Anna Anne Anthony Antonio Arthur Barbara Ben Benjamin Beth Bill Bob Brian Bruce Bruno Carl Carla Carlos Carol
  Caroline Catherine Charles Charlie Chen Chloe Chris Christine Claire Clara Dan Dana Daniel Dave David Diana Diego Dora
  Ed Edward Elena Eli Elizabeth Ella Emily Emma Eric Erik Ethan Eva Eve Fatima Felix Fiona Frank Fred Gary George Grace
  Greg Hana Hannah Hans Harry Hassan Helen Henry Hugo Ian Ida Ines Ingrid Irene Isaac Isabel Ivan Jack Jacob Jake James Jan
  Jane Jason Jean Jeff Jennifer Jenny Jessica Jill Jim Jo Joan Joe John Jonas Jorge José Joseph Juan Judy Julia Julie Karen
  Karl Kate Ken Kenji Kevin Kim Kofi Lars Laura Lea Lee Leila Lena Leo Li Liam Lily Linda Lisa Louis Lucas Lucy Luis Luke
  Marco Marcus Margaret Maria Marie Mario Mark Marta Martha Martin Mary Matt Matthew Max Maya Mei Mia Michael Miguel Mike
  Mohammed Muhammad Nadia Nancy Naomi Neil Nick Nicole Nina Noah Nora Olga Oliver Olivia Omar Oscar Otto Pablo Pat Patrick
  Paul Paula Pedro Peter Philip Pierre Priya Rachel Raj Ravi Rebecca Richard Rita Rob Robert Rosa Ruth Ryan Sam Samuel Sandra
  Sara Sarah Sean Simon Sofia Sophie Stephen Steve Sue Susan Tara Ted Theo Thomas Tim Tina Tom Tony Vera Victor Walter Wei
  Will William Yuki Yusuf Zara Zoe`.split(/\s+/),
);

export function isPersonalName(name: string): boolean {
  const [first = '', ...rest] = name.split(' ');
  const hasTitle =
    /^(Dr|Mr|Mrs|Ms|Prof|Professor|Sir|Dame|Judge|Senator|Patient|Employee|Customer|Student)\.?$/.test(first) &&
    rest.length > 0;
  return (hasTitle || GIVEN.has(first)) && !/['’]s\b/.test(name) && rest.length < 3;
}
