// A small dump in DBpedia's shape.

import { ABSTRACT, DBO, DBR, TYPE } from '../src/rdf/terms.ts';

/** For each entity: its class, its lead, and facts such as `country Sweden`. */
export function dumpOf(entities) {
  return Object.entries(entities)
    .flatMap(([name, [kind, lead, ...facts]]) =>
      [
        `<${TYPE}> <${DBO}${kind}>`,
        `<${ABSTRACT}> "${lead}"@en`,
        ...facts.map((fact) => fact.replace(/(.*) (.*)/, `<${DBO}$1> <${DBR}$2>`)),
      ].map((rest) => `<${DBR}${name}> ${rest} .\n`),
    )
    .join('');
}
