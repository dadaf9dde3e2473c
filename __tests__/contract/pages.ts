import { callKey, type Call } from "../../src/aws/call";
import type { Tree } from "../rig/tree";
import { modelOf, pagingOf } from "./models";
import type { Answer } from "./replies";
import { operationOf } from "./scan";

const at = (tree: Tree, path: string[]) => path.reduce((node, key) => node?.[key], tree);

function withField(tree: Tree, [key, ...rest]: string[], value: unknown): Tree {
  return { ...tree, [key!]: rest.length === 0 ? value : withField(tree?.[key!], rest, value) };
}

/** Serves every listing that AWS pages as an empty page, one item, an empty page and so on, ending with an empty one. */
export function smallPages(whole: Answer) {
  const open = new Map<string, Call>();
  const operations = new Set<string>();

  const answer: Answer = (call) => {
    const model = modelOf(call);
    const paging = model && pagingOf(model);
    if (!paging) return whole(call);
    const { [paging.inputToken]: token, ...input }: Tree = call.input;
    const first = { ...call, input };
    const reply = whole(first);
    const isSized = input[paging.pageSize!] !== undefined;
    // Without a page size, EC2 answers in full.
    if ("error" in reply || (call.service === "EC2" && !isSized)) return reply;

    operations.add(operationOf(call));
    const page = Number(token ?? 0);
    open.delete(`${callKey(first)} ${page}`);
    const lists = paging.items.map((path) => [path, at(reply.output, path)]).filter(([, list]) => Array.isArray(list));
    const pages = 2 * Math.max(1, ...lists.map(([, list]) => list.length)) + 1;
    // As SQS does, which then cuts the listing short without a word.
    const isCut = !isSized && /must set <code>Max/.test(model.input.members[paging.pageSize!]?.documentation ?? "");
    const hasMore = page + 1 < pages && !isCut;
    if (hasMore) open.set(`${callKey(first)} ${page + 1}`, call);

    let output = withField(reply.output, paging.outputToken, hasMore ? String(page + 1) : undefined);
    if (paging.moreFlag) output = withField(output, paging.moreFlag, hasMore);
    for (const [path, list] of lists) {
      output = withField(output, path, page % 2 === 1 ? list.slice((page - 1) / 2, (page + 1) / 2) : []);
    }
    return { output };
  };

  return { answer, operations, unfollowed: () => [...new Set([...open.values()].map(operationOf))] };
}
