import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "../../tools/rig/provision";

const pages = ["", "docs"].flatMap((folder) =>
  readdirSync(join(repoRoot, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);

const proseOf = (page: string) => readFileSync(join(repoRoot, page), "utf8").replace(/^ *```[^]*?^ *```/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function isDead(page: string, link: string) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(repoRoot, target))) return true;
  return anchor !== undefined && target.endsWith(".md") && !anchorsOf(target).includes(anchor);
}

test("every link between the docs leads to a file and a heading that exist", () => {
  const links = pages.flatMap((page) => {
    const text = proseOf(page).replace(/`[^`\n]*`/g, "code");
    return [...text.matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => ({ page, link: link! }));
  });
  expect(links.filter(({ page, link }) => isDead(page, link))).toEqual([]);
  expect(links.length).toBeGreaterThan(100);
});
