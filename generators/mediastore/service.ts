import { defineService, only } from "../kit/service";

export const service = defineService({
  offered: only(""),
});
