/** A test for `KEY` or `KEY=VALUE`, where `*` stands for any text and `?` for one character. */
export function tagMatcher(pattern: string): (tags: ReadonlyMap<string, string>) => boolean {
  const [key = "", ...value] = pattern.split("=");
  const keys = wildcard(key);
  const values = wildcard(value.length > 0 ? value.join("=") : "*");
  return (tags) => [...tags].some(([name, text]) => keys.test(name) && values.test(text));
}

/** This uses no glob library, because those treat slashes and dots specially, and tags are full of both. */
function wildcard(pattern: string): RegExp {
  const escaped = pattern.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "su");
}
