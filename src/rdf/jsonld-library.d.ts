// The modules of jsonld.js that jsonld-expand.ts uses. They have no types of their own.

declare module 'jsonld/lib/context.js' {
  const api: { getInitialContext(options: { processingMode: string }): object };
  export default api;
}

declare module 'jsonld/lib/ContextResolver.js' {
  export default class ContextResolver {
    constructor(options: { sharedCache: Map<string, unknown> });
  }
}

declare module 'jsonld/lib/expand.js' {
  const api: { expand(input: { activeCtx: object; element: unknown; options: object }): Promise<unknown> };
  export default api;
}
