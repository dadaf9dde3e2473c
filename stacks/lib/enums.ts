import { Token, type IResolvable } from "cdktf";

declare const unresolved: unique symbol;

/** A value that only Terraform can check, such as another resource's attribute. */
export type Deferred = string & { readonly [unresolved]: true };

/** Lets a token stand where an enum is expected. */
export function deferred(token: string): Deferred {
  if (!isDeferred(token)) throw new Error(`"${token}" is plain text: write it without deferred().`);
  return token;
}

function isDeferred(text: string): text is Deferred {
  return Token.isUnresolved(text);
}

/** A binding's config, in which each argument that `Enums` names takes only the values given there. */
export type Narrowed<Config, Enums> = {
  [Key in keyof Config]: Key extends keyof Enums ? Narrow<Config[Key], Enums[Key]> : Config[Key];
};

type Narrow<Value, Enums> = Value extends string
  ? Enums | Deferred
  : Value extends (infer Item)[]
    ? Narrow<Item, Enums>[]
    : Value extends IResolvable | undefined
      ? Value
      : Narrowed<Value, Enums>;
