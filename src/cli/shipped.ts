/** A file of the package, by its path from the root. The same path serves from src/ and from dist/. */
export function shippedFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
