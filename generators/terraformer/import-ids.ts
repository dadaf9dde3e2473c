import { texts, type ObjectName, type State } from "../kit/hooks";
import { holds } from "../kit/listed/condition";
import { fill } from "../kit/listed/template";
import { typeHooks } from "../tables/hooks.generated";
import { typeFacts } from "../tables/types.generated";

/** The objects that a state's resource stands for. A state's `id` is often not what an import takes. */
export function objectsOf(type: string, state: State): ObjectName[] {
  const several = typeHooks[type]?.objects;
  if (several) return several(state);
  const { stateId = [], stateTypes = [] } = typeFacts[type] ?? {};
  const [id] = [stateId].flat().flatMap((template) => fill(template, state) ?? []);
  const realType = stateTypes.find(({ when }) => !when || holds(when, state))?.type ?? type;
  return texts(id ?? state.id).map((id) => ({ type: realType, id }));
}
