/** A file that the build makes for the laboratory. The same path serves from src/ and from dist/. */
export function builtFile(path: string): URL {
  return new URL(`../../dist/lab/${path}`, import.meta.url);
}
