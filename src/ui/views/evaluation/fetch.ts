// The files of results that the site holds.

export async function fetchResults<T>(name: string): Promise<T> {
  const response = await fetch(new URL(`evaluation/${name}.json`, document.baseURI));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}
