import { is, member, type Block } from "./value";

/** The tags of a config, whether they are a `tags` map or `tag` blocks. */
export function tagsOf(config: Block | undefined): Map<string, string> {
  const map = member(config, "tags");
  const blocks = member(config, "tag");
  const pairs = is(map, "map")
    ? map.entries
    : (Array.isArray(blocks) ? blocks : []).map((tag) => [member(tag, "key"), member(tag, "value")]);
  return new Map(
    pairs.flatMap(([key, value]) => (typeof key === "string" ? [[key, typeof value === "string" ? value : ""]] : [])),
  );
}
