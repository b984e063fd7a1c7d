// Reads JSON, whole or with a record on each line.

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A string, to be stepped over by a pattern that changes what lies between strings. */
export const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/.source;
const STRING_OR_LONG_INTEGER = new RegExp(`${JSON_STRING}|(?<![\\w.+-])-?\\d{16,}(?![\\w.])`, 'g');

/** An integer that is too long for a JavaScript number becomes a string, so that no digit of it changes. */
export function parseJson(text: string): unknown {
  const json: unknown = JSON.parse(text);
  if (!/[:,[]\s*-?\d{16,}\s*[,\]}]/.test(text)) return json;
  return JSON.parse(text.replace(STRING_OR_LONG_INTEGER, (token) => (token.startsWith('"') ? token : `"${token}"`)));
}

export interface JsonDocuments {
  documents: unknown[];
  badLines: number;
  /** It is an array with an item on each line, and lacks its end. */
  isCutShort: boolean;
}

/** One document, or one for each line. Unless the file's name promises lines, only the last of them may be bad. */
export function parseDocuments(text: string, isNamedLines: boolean): JsonDocuments {
  try {
    return { documents: text.trim() ? [parseJson(text)] : [], badLines: 0, isCutShort: false };
  } catch (cause) {
    const lines = text.split(/[\r\n]/).filter((line) => line.trim());
    const isArray = lines[0]?.trim() === '[';
    const isClosed = isArray && lines.at(-1)?.trim() === ']';
    const own = lines.slice(isArray ? 1 : 0, isClosed ? -1 : undefined);
    const records: JsonObject[] = [];
    for (const [at, line] of own.entries()) {
      const record = recordOn(line);
      if (record) records.push(record);
      else if (!isNamedLines && at < own.length - 1) throw cause;
    }
    const badLines = own.length - records.length;
    if (records.length === 0 || badLines > records.length) throw cause;
    return { documents: isArray ? [records] : records, badLines, isCutShort: isArray && !isClosed };
  }
}

function recordOn(line: string): JsonObject | undefined {
  try {
    const record = parseJson(line.trim().replace(/,$/, ''));
    return isObject(record) ? record : undefined;
  } catch {
    return undefined;
  }
}
