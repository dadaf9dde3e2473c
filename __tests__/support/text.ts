import fc from "fast-check";

export const hardTexts = [
  "${aws:username}",
  "$${kept}",
  "%{ if x }",
  "%%{kept}",
  "${unclosed",
  "ends in $",
  "${TfToken[TOKEN.0]}",
  "#{TfToken[TOKEN.1]}",
  "String Map Token Value",
  "-8.109562212591386e+298",
  "say \"hi\" and 'bye'",
  "back\\slash `tick` */ // -->",
  "line\nbreak\r\nand\rreturn ${x}",
  "tab\there",
  "日本語 🚀 é",
  "\u2028\u202eevil",
  "__proto__",
  "constructor",
  "007",
  "id-19e288",
];

const pieces = [
  "$",
  "%",
  "{",
  "}",
  "${",
  "%{",
  "$${",
  '"',
  "'",
  "`",
  "\\",
  "\n",
  "\r",
  " ",
  "a",
  "B",
  "é",
  "語",
  "🚀",
  "1",
  "e+289",
  "TfToken[",
  "#",
  "|",
  "<",
  "_",
];

/** Text made of what TypeScript, CDKTF, Terraform and Markdown each treat as syntax. */
export const awkwardText = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 })
  .map((parts) => parts.join(""));
