import { CopyFinder, masked } from "./copies";
import { hiddenMark } from "./scrub";
import { shapeSpans } from "./shapes";

/** Gives a function that takes the project's secrets, and words that look like others, out of a tool's output. */
export function masker(secrets: Iterable<string>): (text: string) => string {
  const copies = new CopyFinder(
    [...secrets].flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      Buffer.from(secret).toString("base64"),
    ]),
  );
  return (text) => {
    // Terraform quotes the line of the config that it objects to, where a text with secrets in it stands in base64.
    const encoded = [...text.matchAll(/[A-Za-z\d+/]{16,}={0,2}/g)]
      .filter(([word]) => copies.spans(Buffer.from(word, "base64").toString()).length > 0)
      .map(({ 0: word, index }) => ({ start: index, end: index + word.length, why: "secret" }) as const);
    return masked(text, [...copies.spans(text), ...shapeSpans(text, false), ...encoded], hiddenMark);
  };
}
