const secretWords =
  /(^|_)(pass|passwd|password|passphrase|pwd|secret|secrets|token|credential|credentials|auth|authorization|dsn|salt|origin_verify|psk|signature|(api|access|private|license|signing|encryption|master|app|client|shared|session)_?key|connection_string|webhook(_url)?)(_|$)|password|_key$/;

/** Names that point at a secret, or describe one, without holding it. */
const pointerWords =
  /(^|_)(arn|id|name|path|file|ttl|enabled|type|mode|length|expiry|region|endpoint|domain|issuer|header|(partition|sort|hash|range|primary|public|routing|cache|object|s3)_key)$/;

const secretShapes = [
  /\b(AKIA|ASIA)[A-Z\d]{16}\b/,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/,
  /:\/\/[^\s/:@]{0,200}:[^\s/@$]{1,200}@/,
  /\b(gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(live|test)_|sk-|AIza|npm_|SG\.)[\w.-]{20,}/,
  /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8}/,
  /\b(Bearer|Basic) [\w+/=.-]{20,}/,
  /hooks\.slack\.com\/services\/|events\.pagerduty\.com\/(integration|x-ere)\//,
  /[?&](api_?key|access_?token|token|secret|sig|signature|x-amz-signature)=[^&\s$]{6}/i,
];

/** `DB_PASSWORD=hunter2` or `"token": "abc"` within a longer text, unless the value is a variable or an ARN. */
const assignment =
  /(password|passwd|secret|token|api[_-]?key|access[_-]?key|private[_-]?key|license[_-]?key)["']?[ \t]{0,8}[=:][ \t]{0,8}["']?(?!arn:)[^\s"'$<{(]{4}|--(password|token|secret)[ =]["']?[^\s"'$-]/i;

export function nameLooksSecret(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .toLowerCase();
  return secretWords.test(words) && !pointerWords.test(words);
}

/** Whether any text, wherever it stands, has the shape of a credential. */
export function textLooksSecret(text: string): boolean {
  return text.length >= 12 && secretShapes.some((shape) => shape.test(text));
}

/** Whether a script or a setting gives a value to something with a secret's name. */
export function assignsSecret(text: string): boolean {
  return !text.startsWith("arn:") && assignment.test(text);
}

/** Long, without spaces, and as mixed as only generated keys are. */
export function looksRandom(text: string): boolean {
  if (!/^[\w+/=-]{32,512}$/.test(text) || text.startsWith("/")) return false;
  const switches = text.match(/[a-z][A-Z\d]|[A-Z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return switches > text.length / 6;
}

/** For raw replies, where a VPN's keys and a signed download link stand beside the rest. */
export function textMayHoldSecrets(replies: string): boolean {
  return (
    textLooksSecret(replies) ||
    /"(PreSharedKey|\w*(password|secret_?(key|token)|(api|auth)_?key))":"[^"]/i.test(replies)
  );
}
