/** The parts of a name that a machine made up, in the order in which they are removed. */
const madeUpParts = [
  // The suffix that Terraform adds to a prefix, and the prefix that it uses when given none.
  /(?:\b(?:terraform|tf)-(?:[a-z]{1,8}-)?)?\d{18}[\da-f]{8}/g,
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi,
  // An id such as vpc-0a1b2c3d4e5f60718.
  /(?<![a-z])[a-z]{1,10}-(?:attach-|rtb-)?[\da-f]{17}(?![a-z\d])/g,
  // A date with an optional time, and a time in seconds or milliseconds.
  /(?<!\d)20[1-3]\d[-_.]?(?:0[1-9]|1[0-2])[-_.]?[0-3]\d(?:[-_T ]?\d\d[-_:.]?\d\d(?:[-_:.]?\d{2,11})?Z?)?(?!\d)/g,
  /(?<!\d)1[3-9]\d{8}(?:\d{3})?(?!\d)/g,
  // The hash that the CDK adds to a logical id.
  /(?<=[a-z])(?=[A-F]{0,7}\d)[\dA-F]{8}(?![A-Za-z\d])/g,
];

/** Whether a run of letters and digits is a hash or a random suffix, such as CloudFormation adds. */
function isRandom(run: string): boolean {
  if (!/\d/.test(run) || !/\D/.test(run)) return false;
  const switches = run.match(/\d(?=\D)|\D(?=\d)/g)?.length ?? 0;
  return /^[\da-f]+$/i.test(run) || /^[A-Z\d]{12,}$/.test(run) || switches >= 5;
}

/** A text without its timestamps, hashes and random suffixes. */
export function withoutMadeUpParts(text: string): string {
  if (!/\d/.test(text)) return text;
  return madeUpParts
    .reduce((rest, part) => rest.replace(part, " "), text)
    .replace(/[A-Za-z\d]{8,}/g, (run) => (isRandom(run) ? " " : run));
}
