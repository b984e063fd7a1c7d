// What the form of a proper name says: which part of it is a surname, and which a region.

/** "Gogh" would be wrong for "Vincent van Gogh", and "Arc" for "Joan of Arc", who keeps her whole name. */
export function surnameOf(name: string): string {
  const bare = name.replace(/,? (Jr\.?|Sr\.?|J[uú]nior|Senior|Filho|Neto|fils|père)$/, '');
  if (/ (of|the|and) |,| [IVX]+$/.test(bare) || (bare !== name && !bare.includes(' '))) return name;
  return / ((?:(?:van|von|de|der|den|da|di|du|la|le|del|bin|ibn) )*\S+)$/i.exec(bare)?.[1] ?? bare;
}

/** "Algoma, Wisconsin" as a place and its region. */
export function splitPlace(name: string): { head: string; region: string } | undefined {
  const [, head, region] = /^([^,]+), (\p{Lu}.*)$/u.exec(name) ?? [];
  return head && region && !/^(Jr|Sr|Inc|Ltd)\b|^(\p{Lu}\.)+$/u.test(region) ? { head, region } : undefined;
}
