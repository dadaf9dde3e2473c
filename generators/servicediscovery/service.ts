import { defineService } from "../kit/service";

export const service = defineService({ topics: { servicediscovery: { topic: "service-discovery" } } });
