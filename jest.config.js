// Jest runs CommonJS, so these need the transform: the first are ES modules, the rest call import().
const transformed = [
  "p-limit",
  "yocto-queue",
  "nano-spawn",
  "node-diff3",
  "@exodus/bytes",
  "@aws-sdk/(credential-provider[^/]*|token-providers)",
  "@aws/lambda-invoke-store",
];

// CI has 25 minutes, so "npm test" leaves these to "npm run test:long". Each starts many plans or scans.
const long = [
  "aws/faults",
  "cloudformation/deploy-compare",
  "code/after-adoption",
  "commands/forget",
  "commands/journey",
  "commands/merge",
  "contract/scans",
  "project/own-state",
  "project/rename",
  "survey/any-type",
  "survey/plain-import",
  "verify/verify",
].map((name) => `<rootDir>/__tests__/${name}.test.ts`);
const set = process.env.REIMPORT_TEST_SET;

/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/__tests__", "<rootDir>/src", "<rootDir>/generators", "<rootDir>/tools"],
  // These are whole projects, whose package names clash.
  modulePathIgnorePatterns: ["<rootDir>/__tests__/fixtures/"],
  testMatch: set === "long" ? long : ["<rootDir>/__tests__/**/*.test.ts"],
  testPathIgnorePatterns: set === "usual" ? long : [],
  transform: { "\\.m?[jt]s$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${transformed.join("|")})/)`],
  globalSetup: "<rootDir>/tools/rig/global-setup.js",
  globalTeardown: "<rootDir>/tools/rig/global-teardown.js",
  testTimeout: 600_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: "2GB",
  watchman: false,
};
