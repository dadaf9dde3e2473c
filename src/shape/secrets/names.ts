import { memoized } from "../../model/memo";

const secretWord =
  /(^|_)(pass|pw|pwd|pin|passcode|otp|totp|creds?|auth|authorization|bearer|dsn|salt|pepper|seed|psk|hmac|signature|cookie|origin_verify|connection_string|webhook)\d*(_|$)|passw|passphrase|secret|token(?!iz)|credential|(db|admin|root|user|master|require|smtp|sql|store|key)(pass|pwd?)(_|$)|(^|_)key\d*$|(api|access|private|license|signing|encryption|master|app|client|shared|session|account)_?key|masterauth/;

/** Names that point at a secret, or describe one, without holding it. */
const pointer =
  /(^|_)(arns?|ids?|name|path|file|dir|ttl|seconds|minutes|days|timeout|enabled?|disabled?|required|type|mode|method|length|expiry|region|endpoint|host|port|domain|issuer|audience|scopes?|owner|provider|prefix|version|rotation|policy|size|encryption|lifetime|history|stdin|from|param|parameter|table|bucket|units?|validity|user|username|authentication|(max|min)_tokens|(auth|token)_ur[li]|(partition|sort|hash|range|primary|public|cache|object|s3|kms|tag|route|idempotency)_key)$/;

export const snakeWords = memoized((name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .replace(/^_|_$/g, "")
    .toLowerCase(),
);

/** Whether a variable, key, header or flag with this name would hold a secret. */
export const nameLooksSecret = memoized((name: string): boolean => {
  const words = snakeWords(name);
  return secretWord.test(words) && !pointer.test(words);
});

/** Outside carriers, words such as `Key` and `Auth` mostly name other things. */
export function nameSaysSecret(name: string): boolean {
  return nameLooksSecret(name) && !/^(key|auth|authorization|seed|cookie|signature|webhook)$/.test(snakeWords(name));
}

/** Whether a long number under this name is a quantity or an account. */
export function nameLooksNumeric(name: string): boolean {
  return /(^|_)(ms|millis|seconds|secs|timeout|ttl|size|bytes|limit|max|min|count|interval|age|account(_id)?)(_|$)/.test(
    snakeWords(name),
  );
}
