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

/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/__tests__", "<rootDir>/src", "<rootDir>/generators", "<rootDir>/tools"],
  // These are whole projects, whose package names clash.
  modulePathIgnorePatterns: ["<rootDir>/__tests__/fixtures/"],
  testMatch: ["<rootDir>/__tests__/**/*.test.ts"],
  transform: { "\\.m?[jt]s$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${transformed.join("|")})/)`],
  globalSetup: "<rootDir>/tools/rig/global-setup.js",
  globalTeardown: "<rootDir>/tools/rig/global-teardown.js",
  testTimeout: 600_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: "2GB",
  watchman: false,
};
