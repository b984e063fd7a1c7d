// Which model is used when none is named.

export const DEFAULT_MODEL = 'gru';
