// The module that `scripts/opening-example.ts` gives the page.

declare module 'virtual:opening-example' {
  /** The address of the first bundled example's `{resolution, plain}`, as JSON. Undefined when the examples are deleted. */
  const address: string | undefined;
  export default address;
}
