import { defineMends, edit } from "../mend";

export default defineMends("events", {
  CreateEventBus: edit((_body, call) =>
    call.state("event buses").set(`${call.region} ${call.params.Name}`, call.params),
  ),
  DescribeEventBus: edit((body, call) => {
    body.LogConfig = call.state("event buses").get(`${call.region} ${body.Name}`)?.LogConfig;
  }),
});
