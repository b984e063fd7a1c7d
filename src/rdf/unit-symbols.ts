// How a figure that a graph gives in one of the known units is written.

/** `_` stands for the figure. */
export const UNIT_SYMBOLS: Record<string, string> = {
  millimetre: '_ mm',
  centimetre: '_ cm',
  metre: '_ m',
  kilometre: '_ km',
  inch: '_ inches',
  foot: '_ feet',
  mile: '_ miles',
  squareMetre: '_ m²',
  hectare: '_ hectares',
  squareKilometre: '_ km²',
  acre: '_ acres',
  squareMile: '_ square miles',
  squareFoot: '_ square feet',
  gram: '_ g',
  kilogram: '_ kg',
  tonne: '_ tonnes',
  pound: '_ lb',
  second: '_ seconds',
  minute: '_ minutes',
  hour: '_ hours',
  day: '_ days',
  kilometrePerHour: '_ km/h',
  milePerHour: '_ mph',
  usDollar: '$_',
  euro: '€_',
  poundSterling: '£_',
};

export function isImperial(unit: string): boolean {
  return /^(inch|foot|mile|acre|squareMile|squareFoot|pound|milePerHour)$/.test(unit);
}

export function withUnit(figure: string, unit: string): string | undefined {
  const written = UNIT_SYMBOLS[unit]?.replace('_', figure);
  return figure === '1' ? written?.replace(/(?<=inch)es$|s$/, '').replace('feet', 'foot') : written;
}
