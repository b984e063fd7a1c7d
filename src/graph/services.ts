// The services' addresses and their sources, together. The page imports the two apart, to fetch the second on demand.

export * from './addresses.ts';
export { sourceAt } from './remote.ts';
