import type { IResolvable, TerraformMetaArguments } from "cdktf";
import type { Enums } from "./enums.generated";
import type { CodeArchive, JsonText, Kept, LiveEnum, Waived } from "./markers";

/**
 * What a generator's `config` returns: the binding's config with its enums narrowed and every key required, nested
 * ones too, so that no argument can be forgotten. `undefined` means that AWS holds no value.
 */
export type Draft<Config, Type extends string> = Fields<Omit<Config, NeverImported>, At<Enums, Type>> & DraftOf<Type>;

/** Lets the compiler tie a draft to its generator's type. The key never exists at run time. */
export interface DraftOf<Type extends string> {
  readonly draftOf?: Type;
}

/** The draft of one nested block, for a function that builds it: `BlockOf<ListenerDraft["defaultAction"]>`. */
export type BlockOf<Field> = Field extends Waived | Kept<unknown> | undefined
  ? never
  : Field extends readonly (infer Item)[]
    ? BlockOf<Item>
    : Field;

/** Never in a draft: the stack sets the region, `tags` holds every tag, and `timeouts` is a diff after import. */
type NeverImported = keyof TerraformMetaArguments | "id" | "region" | "tagsAll" | "timeouts";

type At<Table, Key> = Key extends keyof Table ? Table[Key] : unknown;

type Fields<Config, Narrowed> = {
  readonly [Key in keyof Config & string]: Field<Exclude<Config[Key], IResolvable | undefined>, At<Narrowed, Key>>;
};

type Field<Value, Narrowed> = Drafted<Value, Narrowed> | Kept<Drafted<Value, Narrowed>> | Waived | undefined;

type Drafted<Value, Narrowed> = unknown extends Value
  ? object
  : [Value] extends [string]
    ? [Narrowed] extends [string]
      ? Narrowed | LiveEnum
      : string | LiveEnum | JsonText | CodeArchive
    : [Value] extends [number | boolean]
      ? Value
      : [Value] extends [readonly (infer Item)[]]
        ? readonly (Drafted<Item, Narrowed> | undefined)[]
        : string extends keyof Value
          ? Readonly<Record<string, Drafted<Exclude<Value[keyof Value], IResolvable>, Narrowed> | undefined>>
          : Fields<Value, Narrowed>;
