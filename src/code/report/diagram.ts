import { diagramTypes, subnetType } from "../../../generators/layout";
import { groupBy, sortedBy } from "../../model/collections";
import { fullAddress, type Placed, type Topology } from "../../model/project";
import { member } from "../../model/value";
import { code } from "./markdown";

const maxDiagrams = 20;
const maxParts = 60;

/** A Mermaid diagram of each VPC, within a size that is still readable. */
export function diagrams(topologies: readonly Topology[]): string[] {
  const shown = sortedBy(topologies, ({ vpc }) => `${vpc.stack} ${vpc.address}`).slice(0, maxDiagrams);
  const rest = topologies.length - shown.length;
  return [...shown.flatMap(diagram), ...(rest > 0 ? [`${rest} more VPCs are not drawn.`] : [])];
}

function diagram({ vpc, parts, edges }: Topology): string[] {
  const order = Object.keys(diagramTypes);
  const drawn = sortedBy(
    parts,
    ({ type, address }) => `${String(order.indexOf(type)).padStart(2, "0")} ${address}`,
  ).slice(0, maxParts);
  const ids = new Map(drawn.map((part, n) => [part, `n${n}`]));
  const node = (part: Placed): string => {
    const detail = part.type === subnetType ? text(part, "cidr_block") : "";
    return `${ids.get(part)}["${label(part.address)}<br/><i>${label(detail || (diagramTypes[part.type] ?? ""))}</i>"]`;
  };

  const zones = groupBy(
    drawn.filter(({ type }) => type === subnetType),
    (subnet) => text(subnet, "availability_zone"),
  );
  const lines = [
    ...sortedBy(zones, ([zone]) => zone).flatMap(([zone, subnets], n) => [
      `subgraph zone${n}["${label(zone || "subnets")}"]`,
      ...subnets.map((subnet) => `  ${node(subnet)}`),
      "end",
    ]),
    ...drawn.filter(({ type }) => type !== subnetType).map(node),
    ...edges
      .filter(({ from, to }) => ids.has(from) && ids.has(to))
      .map(({ from, to }) => `${ids.get(from)} --> ${ids.get(to)}`),
  ];
  return [
    `### ${code(fullAddress(vpc))} in ${code(vpc.stack)}`,
    ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n"),
    ...(parts.length > drawn.length ? [`${parts.length - drawn.length} more parts are not drawn.`] : []),
  ];
}

function text({ config }: Placed, argument: string): string {
  const value = member(config, argument);
  return typeof value === "string" ? value : "";
}

function label(text: string): string {
  return text.replace(/[^\w ./:-]/gu, (character) => `#${character.codePointAt(0)};`);
}
