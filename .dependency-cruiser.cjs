/** Each layer of src/ may import only the layers after it, and itself. */
const layers = [
  ["cli"],
  ["commands"],
  ["verify", "terraformer", "cloudformation"],
  ["project"],
  ["survey", "code"],
  ["shape"],
  ["aws", "terraform"],
  ["catalog"],
  ["files"],
  ["model"],
];

const oneWay = layers.flatMap((layer, n) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downwards`,
    severity: "error",
    from: { path: `^src/${folder}/` },
    to: {
      path: `^src/(${layers
        .slice(0, n + 1)
        .flat()
        .join("|")})/`,
      pathNot: `^src/${folder}/`,
    },
  })),
);

module.exports = {
  forbidden: [
    ...oneWay,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "generators-know-no-engine", severity: "error", from: { path: "^generators/" }, to: { path: "^src/" } },
    { name: "product-ships-alone", severity: "error", from: {}, to: { path: "^(tools|__tests__)/" } },
    { name: "model-does-no-io", severity: "error", from: { path: "^src/model/" }, to: { dependencyTypes: ["core"] } },
  ],
  options: { exclude: { path: "node_modules" }, tsPreCompilationDeps: true, tsConfig: { fileName: "tsconfig.json" } },
};
