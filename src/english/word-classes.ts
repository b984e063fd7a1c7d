// The small classes of noun that decide how a label is worded. The lists are model-written.

export const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** A thing "has a length of" so much, but never "a postcode of". */
const MEASURES = words(`acceleration albedo altitude apoapsis area attendance balance beam bore budget capacity
  capitalization circulation circumference clearance cost density depth diameter discharge displacement distance dose
  draft draught duration eccentricity elevation endowment equity expectancy expenditure factor fee frequency gauge gravity
  half-life hardness height inclination income length lifespan limit load luminosity magnitude mass offset output runtime payload
  perimeter periapsis period population power pressure price profit prominence radius range rate rating ratio resolution
  revenue salary score size span speed temperature thickness tonnage torque turnover value velocity voltage volume wage
  wavelength weight wheelbase width wingspan worth yield acreage discount deposit rent total uptime
  latency bandwidth warranty valuation`);

export function isMeasure(noun: string): boolean {
  return MEASURES.has(noun);
}

/** One is "the capital of" something, but "a member of" it. */
const UNIQUE_ROLES = words(`anthem architect author birthplace boss capital captain cause ceo chair chairman chairperson
  chairwoman chancellor coach composer creator currency dean designer developer director editor emperor father flag
  founder governor head headquarters heir home host husband inventor king landlord leader maker manager manufacturer
  mascot mayor mother mouth operator opposite owner predecessor prequel president principal publisher queen ruler same seat
  sequel setting source spouse successor widow widower wife winner`);

export function isUniqueRole(noun: string): boolean {
  return UNIQUE_ROLES.has(noun.toLowerCase());
}

const UNIT =
  /^((kilo|centi|milli|micro|nano|mega|giga)?(met(re|er)|gram|lit(re|er)|watt|byte|volt|second)s?|(minute|hour|day|week|month|year|mile|yard|acre|hectare|tonne|ton|pound|ounce|kelvin|degree|dollar|euro|knot|calorie|inhabitant)s?|feet|foot|inch(es)?|[kcm]?m|[km]?g|[mgt]b|ft|mph|kph|lbs?|usd|eur|gbp|percent|horsepower|celsius|fahrenheit|square|cubic|per|us)$/;

/** Whether lower-case words name a unit of measure: "square kilometres". */
export function isUnit(text: string): boolean {
  return text.split(' ').every((word) => UNIT.test(word)) && !/^(per|us|square|cubic)\b(?! \w)|^per /.test(text);
}
