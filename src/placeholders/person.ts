// What a person is called after the first mention.

/** "Gogh" would be wrong for "Vincent van Gogh", and "Arc" for "Joan of Arc", who keeps her whole name. */
export function surnameOf(name: string): string {
  const bare = name.replace(/,? (Jr|Sr)\.?$/, '');
  if (/ (of|the) |,| [IVX]+$/.test(bare)) return name;
  return / ((?:(?:van|von|de|der|den|da|di|du|la|le|del|bin|ibn) )*\S+)$/i.exec(bare)?.[1] ?? bare;
}
