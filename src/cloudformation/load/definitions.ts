import { translatedTypes } from "../../../generators/cloudformation/serverless";
import { variable } from "../../model/expression";
import { map, type Value } from "../../model/value";
import { fn } from "../template/coerce";
import type { Addition } from "../template/source";
import { getter } from "../template/stack-builder";
import { callOf } from "../template/template";
import { entry, itemsOf, leaf, textOf, type Term } from "../template/term";
import { entriesOf, fromPlain, mapResources, structure, termAt, typeOf, withEntries, withProperties } from "./edit";

/** From the keys of OpenAPI's `x-amazon-apigateway-cors` to the properties of `CorsConfiguration`. */
const capitalised = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

/**
 * CloudFormation takes an API's name and settings from its OpenAPI definition. The provider overwrites them with its
 * own arguments, even with those that are not set, so they are repeated as properties.
 */
export function withApiSettings(root: Term): Term {
  return mapResources(root, (resource) => {
    const body = termAt(resource, "Properties", "Body");
    const type = typeOf(resource);
    if (!body || (type !== translatedTypes.restApi && type !== translatedTypes.httpApi)) return resource;
    const cors = entry(body, "x-amazon-apigateway-cors");
    const tags = itemsOf(entry(body, "tags")).flatMap((tag): [string, Term][] => {
      const [key, value] = [textOf(entry(tag, "name")), entry(tag, "x-amazon-apigateway-tag-value")];
      return key === undefined || !value ? [] : [[key, value]];
    });
    const isPlainCors = cors?.kind === "structure" && !callOf(cors);
    const settings = {
      Name: termAt(body, "info", "title"),
      ...(type === translatedTypes.httpApi && {
        ProtocolType: leaf(body.at, "HTTP"),
        Description: termAt(body, "info", "description"),
        Version: termAt(body, "info", "version"),
        Tags: tags.length > 0 ? structure(body.at, tags) : undefined,
        CorsConfiguration: isPlainCors
          ? structure(
              cors.at,
              entriesOf(cors).map(([key, item]) => [capitalised(key), item]),
            )
          : cors,
      }),
    };
    const lacking = Object.entries(settings).filter(([name]) => !termAt(resource, "Properties", name));
    return withProperties(resource, Object.fromEntries(lacking));
  });
}

/** Undoes what the SAM translator does only for CloudFormation's sake, and says the same in Terraform's way. */
export function withTerraformIdioms(root: Term, additions: Map<string, Addition>): Term {
  return mapResources(root, (resource, logicalId) => {
    const type = typeOf(resource);
    if (type === translatedTypes.stateMachine) return withDefinitionAsDocument(resource);
    if (type === translatedTypes.layer && textOf(entry(resource, "DeletionPolicy")) === "Retain") {
      // New code replaces a layer's version, which preventDestroy would forbid.
      additions.set(logicalId, { arguments: () => ({ skip_destroy: true }) });
      return withEntries(resource, { DeletionPolicy: undefined, UpdateReplacePolicy: undefined });
    }
    const description = textOf(termAt(resource, "Properties", "Description"));
    if (type !== translatedTypes.deployment || !description?.startsWith("RestApi deployment id: ")) return resource;
    additions.set(logicalId, redeployment(textOf(termAt(resource, "Properties", "RestApiId", "Ref")) ?? ""));
    return withProperties(resource, { Description: undefined });
  });
}

/** SAM deploys an API again whenever its definition changes. */
function redeployment(api: string): Addition {
  return {
    createsBeforeDestroying: true,
    arguments(variableOf): Record<string, Value> {
      const name = variableOf(api);
      return name ? { triggers: map([["definition", fn("string", "sha1", getter(variable(name), "body"))]]) } : {};
    },
  };
}

/** The translator writes a state machine's definition as joined lines of JSON. */
function withDefinitionAsDocument(resource: Term): Term {
  const text = termAt(resource, "Properties", "DefinitionString");
  const [separator, list] = itemsOf(entry(text, "Fn::Join"));
  const lines = itemsOf(list).map(textOf);
  if (!text || textOf(separator) !== "\n" || lines.includes(undefined)) return resource;
  try {
    const at = { ...text.at, path: text.at.path.replace(/String$/, "") };
    return withProperties(resource, {
      DefinitionString: undefined,
      Definition: fromPlain(JSON.parse(lines.join("\n")), at),
    });
  } catch {
    // The template itself has joined these lines, and they are JSON only once the substitutions are made.
    return resource;
  }
}
