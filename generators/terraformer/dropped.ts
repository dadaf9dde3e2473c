import type { State } from "./import-ids";
import { retiredServices, terraformerServices } from "./services";

const reasons: Readonly<Record<string, (state: State) => string | false>> = {
  aws_api_gateway_resource: ({ path }) => path === "/" && "the root resource comes with its API",
  aws_lb_target_group_attachment: () => "the provider cannot import this type; the target stays registered",
  aws_main_route_table_association: () =>
    "the provider cannot import this type; a main table is imported as an aws_default_route_table",
};

/** Why a resource that terraformer wrote has no place in a project, where its state alone shows that. */
export function whyDropped(type: string, state: State): string | undefined {
  const retired = [...retiredServices].find(([service]) => terraformerServices.get(service)?.includes(type));
  return retired?.[1] ?? (reasons[type]?.(state) || undefined);
}
