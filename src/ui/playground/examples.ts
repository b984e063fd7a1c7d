// Sets of triples to start from.

export const TRIPLE_SETS = {
  'A person': `Ada_Lovelace | birthDate | 1815-12-10
Ada_Lovelace | birthPlace | London
Ada_Lovelace | occupation | Mathematician
London | country | England`,
  'A chain': `Brooklyn_Bridge | designer | John_A._Roebling
Brooklyn_Bridge | completionDate | 1883
John_A._Roebling | birthPlace | Mühlhausen
Mühlhausen | country | Germany`,
  'New predicates': `Lantern Street Bakery | signature loaf | Seeded rye
Lantern Street Bakery | head baker | Ines Okafor
Lantern Street Bakery | opened in | 2019`,
  Turtle: `dbr:Lake_Baikal a dbo:Lake ;
  dbo:country dbr:Russia ;
  dbo:maximumDepth 1642.0 ;
  dbo:outflow dbr:Angara_River .`,
};
