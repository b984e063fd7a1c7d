// A stand-in for the browser's Cache Storage.

export function storage(put) {
  const kept = new Map();
  const cache = {
    match: async (key) => kept.get(key)?.clone(),
    delete: async (key) => kept.delete(key),
    put: put ?? (async (key, response) => kept.set(key, response)),
  };
  return { open: async () => cache };
}
