import { defineService } from "../kit/service";

export const service = defineService({ topics: { keyspaces: { topic: "databases", rank: 9 } } });
