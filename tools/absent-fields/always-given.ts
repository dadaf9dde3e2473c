export const alwaysGiven: readonly string[] = [];
