import { dependenciesFirst } from "../../model/collections";
import { Body, type Creation, type Parameter, type Shared } from "./body";

/** What a construct is made from. Every key in it starts with `key`. */
interface Design extends Pick<Shared, "key" | "name" | "props"> {
  readonly creations: readonly Creation[];
}

/** The constructs of a project. Twins that are like earlier ones, in any stack, get the construct of those. */
export class SharedConstructs {
  private readonly bySignature = new Map<string, Shared>();
  private fresh: Shared[] = [];

  /** `uniqueName` makes a class's name unique in the project, if need be with the name of its first twin. */
  constructor(private readonly uniqueName: (wanted: string, firstTwin: string) => string) {}

  constructFor({ key, name, props, creations }: Design, wantedName: string): Shared {
    const declared = props.map(({ values, ...prop }: Parameter) => prop);
    const statements = creations.map(({ schema, ...creation }) => creation);
    const signature = JSON.stringify([declared, statements]).replaceAll(key, "");
    const known = this.bySignature.get(signature);
    if (known) return known;
    const body = new Body(creations, new Map([name, ...props].map((one) => [one.key, one])));
    const shared = { key, className: this.uniqueName(wantedName, String(name.values[0])), name, props, body };
    this.bySignature.set(signature, shared);
    this.fresh.push(shared);
    return shared;
  }

  /** The constructs that were made since this was last asked. */
  takeNew(): Shared[] {
    const { fresh } = this;
    this.fresh = [];
    return fresh;
  }

  /** All of them, each before those that it uses. */
  get usersFirst(): Shared[] {
    const usedBy = ({ body }: Shared): Shared[] =>
      body.parts.flatMap((one) => (one.kind === "instance" ? one.shared : []));
    return dependenciesFirst(this.bySignature.values(), usedBy).reverse();
  }
}
