import { defineListed } from "../kit";

const location = { service: "location", api: "location" };

export const geofenceCollection = defineListed({
  type: "aws_location_geofence_collection",
  ...location,
  operation: "ListGeofenceCollections",
  items: "Entries",
  id: "{CollectionName}",
  name: "{CollectionName}",
  exposes: {
    collection_name: "{CollectionName}",
    collection_arn: "arn:{partition}:geo:{region}:{account}:geofence-collection/{CollectionName}",
  },
  holdsData: true,
});

export const map = defineListed({
  type: "aws_location_map",
  ...location,
  operation: "ListMaps",
  items: "Entries",
  id: "{MapName}",
  name: "{MapName}",
  exposes: { map_name: "{MapName}", map_arn: "arn:{partition}:geo:{region}:{account}:map/{MapName}" },
});

export const placeIndex = defineListed({
  type: "aws_location_place_index",
  ...location,
  operation: "ListPlaceIndexes",
  items: "Entries",
  id: "{IndexName}",
  name: "{IndexName}",
  exposes: { index_name: "{IndexName}", index_arn: "arn:{partition}:geo:{region}:{account}:place-index/{IndexName}" },
});

export const routeCalculator = defineListed({
  type: "aws_location_route_calculator",
  ...location,
  operation: "ListRouteCalculators",
  items: "Entries",
  id: "{CalculatorName}",
  name: "{CalculatorName}",
  exposes: {
    calculator_name: "{CalculatorName}",
    calculator_arn: "arn:{partition}:geo:{region}:{account}:route-calculator/{CalculatorName}",
  },
});

export const tracker = defineListed({
  type: "aws_location_tracker",
  ...location,
  operation: "ListTrackers",
  items: "Entries",
  id: "{TrackerName}",
  name: "{TrackerName}",
  exposes: {
    tracker_name: "{TrackerName}",
    tracker_arn: "arn:{partition}:geo:{region}:{account}:tracker/{TrackerName}",
  },
  holdsData: true,
});

export const trackerAssociation = defineListed({
  type: "aws_location_tracker_association",
  ...location,
  parents: [tracker],
  operation: "ListTrackerConsumers",
  input: { TrackerName: "{parent.TrackerName}" },
  items: "ConsumerArns",
  id: "{parent.TrackerName}|{item}",
  suffix: "{item|last}",
});
