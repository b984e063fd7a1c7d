// How long a text may be. The page reads this without loading the parser or the tagger.

export const MAX_TEXT_LENGTH = 200_000;
export const MAX_TEXT_MEGABYTES = 1;

export const TOO_LONG = 'Give one chapter or section at a time.';
