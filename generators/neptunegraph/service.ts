import { defineService } from "../kit/service";

export const service = defineService({ topics: { neptunegraph: { topic: "databases", rank: 6 } } });
