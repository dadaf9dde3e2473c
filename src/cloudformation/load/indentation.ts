import { CST, Lexer } from "yaml";

/** Each repair reads the text again, so their number is bounded. Past it, the parser names the line. */
const maxRepairs = 20;

/**
 * AWS's parsers take the lines between `[` and `]`, or `{` and `}`, at any indentation, and YAML 1.2 does not. This
 * indents such lines, which changes no value and no line number.
 */
export function withFlowsIndented(written: string): string {
  let text = written;
  for (let round = 0; round < maxRepairs; round++) {
    const broken = find(text, (flow) => flow.isBroken);
    // At the start of a document, no indentation is too little.
    const whole = broken && find(text.slice(broken.start), () => true);
    if (!broken || !whole || whole.isBroken) break;
    const { start } = broken;
    const margin = " ".repeat(start - text.lastIndexOf("\n", start));
    const indented = text.slice(start, start + whole.end).replaceAll("\n", `\n${margin}`);
    text = text.slice(0, start) + indented + text.slice(start + whole.end);
  }
  return text;
}

/** An outermost flow collection. A broken one ends where the lexer gave up on it. */
interface Flow {
  readonly start: number;
  readonly end: number;
  readonly isBroken: boolean;
}

function find(text: string, isWanted: (flow: Flow) => boolean): Flow | undefined {
  const markers: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  let [start, end, depth, previous] = [0, 0, 0, ""];
  for (const token of new Lexer().lex(text)) {
    const isSign = previous !== CST.SCALAR;
    const [opens, closes] = [isSign && /^[[{]$/.test(token), isSign && depth > 0 && /^[\]}]$/.test(token)];
    const isBroken = isSign && token === CST.FLOW_END;
    if (opens && depth === 0) start = end;
    if (!isSign || !markers.includes(token)) end += token.length;
    depth = isBroken ? 0 : depth + Number(opens) - Number(closes);
    previous = isSign ? token : "";
    if ((isBroken || (closes && depth === 0)) && isWanted({ start, end, isBroken })) return { start, end, isBroken };
  }
  return undefined;
}
