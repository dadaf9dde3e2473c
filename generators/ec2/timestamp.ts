/** RFC 3339 in whole seconds, as the provider stores a time. */
export function timestamp(time: Date | undefined): string | undefined {
  return time?.toISOString().replace(/\.\d+Z$/, "Z");
}
