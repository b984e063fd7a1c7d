// Linked Art's JSON-LD context, in a module of its own so that it is loaded only for records that name it.

import context from './linked-art-context.json' with { type: 'json' };

export const LINKED_ART_CONTEXT: object = context;
