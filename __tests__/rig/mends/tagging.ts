import { defineMends } from "../mend";

// moto's tagging API crashes on a cluster that was created without a list of tags.
export default defineMends("ecs", { CreateCluster: (call) => void (call.params.tags ??= []) });
