export * from "./aws";
export type * from "./draft";
export * from "./generator";
export * from "./markers";
export * from "./moved";
export type * from "./rule";
export * from "./values";
export * from "./verdict";
