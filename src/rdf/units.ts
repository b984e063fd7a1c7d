// DBpedia's unit datatypes, each as a multiple of the base unit of its dimension.

const UNITS = new Map<string, [factor: number, base: string]>(
  Object.entries({
    metre: { millimetre: 1e-3, centimetre: 0.01, kilometre: 1e3, inch: 0.0254, foot: 0.3048, mile: 1609.344 },
    squareMetre: { hectare: 1e4, squareKilometre: 1e6, acre: 4046.856, squareMile: 2589988.11, squareFoot: 0.092903 },
    gram: { kilogram: 1e3, tonne: 1e6, pound: 453.59237 },
    second: { minute: 60, hour: 3600, day: 86400 },
    kilometrePerHour: { kilometrePerSecond: 3600, milePerHour: 1.609344 },
    inhabitantsPerSquareKilometre: {},
    cubicMetre: {},
    cubicMetrePerSecond: {},
    kelvin: {},
    usDollar: {},
    euro: {},
    poundSterling: {},
  }).flatMap(([base, multiples]) =>
    Object.entries({ [base]: 1, ...multiples }).map(([unit, factor]): [string, [number, string]] => [
      unit,
      [factor, base],
    ]),
  ),
);

/** Undefined for a unit that is not known: a number without its unit would mislead. */
export function toBaseUnit(amount: number, unit: string): { amount: number; unit: string } | undefined {
  const known = UNITS.get(unit);
  return known && { amount: amount * known[0], unit: known[1] };
}
