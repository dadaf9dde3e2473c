import { join } from "node:path";
import ts from "typescript";

const entry = join(__dirname, "..", "src", "index.ts");

/**
 * The library's types as one file that imports nothing: each export is spelt out down to plain types. The compiler's
 * own declarations would name zod and the SDK, which are bundled and so are not installed beside the package.
 * Declaration bundlers start from those same declarations, so they keep each `z.infer`. They also compile every
 * generator: dts-bundle-generator took 54 s of CPU time and 1.8 GB.
 */
export function declarations(): string {
  const options = { strict: true, module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2023, types: [] };
  const host = ts.createCompilerHost(options);
  // No export's type comes from these, and reading them takes a minute.
  host.fileExists = (path) => !/@aws-sdk|@cdktf|\.generated\./.test(path) && ts.sys.fileExists(path);
  const program = ts.createProgram([entry], options, host);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(entry);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${entry} exports nothing`);
  const exported = checker.getExportsOfModule(module).map((symbol) => checker.getAliasedSymbol(symbol));

  const doc = (symbol: ts.Symbol): string => {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return text && `/** ${text.replaceAll("\n", " ")} */\n`;
  };
  const signature = (call: ts.Signature, arrow: string): string => {
    const parameters = call.parameters.map((parameter) => {
      const { valueDeclaration: node } = parameter;
      const optional = node && ts.isParameter(node) && checker.isOptionalParameter(node) ? "?" : "";
      return `${parameter.name}${optional}: ${spell(checker.getTypeOfSymbol(parameter))}`;
    });
    return `(${parameters.join(", ")})${arrow} ${spell(call.getReturnType())}`;
  };
  const spell = (type: ts.Type, own?: ts.Symbol): string => {
    const symbol = type.aliasSymbol ?? type.getSymbol();
    if (symbol && symbol !== own && exported.includes(symbol)) return symbol.name;
    if (type.flags & ts.TypeFlags.Any) throw new Error("An export's type could not be resolved");
    if (type.isUnion())
      return type.types
        .map((member) => spell(member))
        .join(" | ")
        .replace("false | true", "boolean");
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    const awaited = symbol?.name === "Promise" && checker.getAwaitedType(type);
    if (awaited) return `Promise<${spell(awaited)}>`;
    const item = checker.isArrayType(type) && type.getNumberIndexType();
    if (item) return `${type.getSymbol()?.name}<${spell(item)}>`;
    const [call] = type.getCallSignatures();
    if (call) return `(${signature(call, " =>")})`;
    const values = type.getStringIndexType();
    if (values) return `Record<string, ${spell(values)}>`;
    return body(type.getProperties());
  };
  const body = (properties: readonly ts.Symbol[]): string => {
    const members = properties.map((member) => {
      const optional = member.flags & ts.SymbolFlags.Optional ? "?" : "";
      return `${doc(member)}readonly ${member.name}${optional}: ${spell(checker.getTypeOfSymbol(member))};\n`;
    });
    return `{\n${members.join("")}}`;
  };

  const statements = exported.map((symbol) => {
    const [call] = symbol.flags & ts.SymbolFlags.Function ? checker.getTypeOfSymbol(symbol).getCallSignatures() : [];
    if (call) return `export declare function ${symbol.name}${signature(call, ":")};`;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const [base] = type.isClass() ? checker.getBaseTypes(type) : [];
    if (base) {
      const own = type.getProperties().filter(({ name }) => !base.getProperty(name));
      return `export declare class ${symbol.name} extends ${base.symbol.name} ${body(own)}`;
    }
    return `export type ${symbol.name} = ${spell(type, symbol)};`;
  });
  return statements.map((statement, n) => `${exported[n] ? doc(exported[n]) : ""}${statement}\n`).join("\n");
}
