import { defineMends } from "../mend";

// The CloudTrail API Reference lets StartLogging name a trail by its ARN. moto knows only its name.
export default defineMends("cloudtrail", {
  StartLogging: (call) => void (call.params.Name = call.params.Name.split(":trail/").at(-1)),
});
