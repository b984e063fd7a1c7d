// How many facts a text is given.

export const DEFAULT_LENGTH = 8;
export const MAX_LENGTH = 24;
