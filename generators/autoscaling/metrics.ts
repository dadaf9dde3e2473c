import { checked, type LiveEnum } from "../kit";

/** The parts of a scaling policy that EC2 Auto Scaling and Application Auto Scaling shape alike. */

type Text = string | undefined;

interface Dimension {
  readonly Name?: Text;
  readonly Value?: Text;
}

interface Metric {
  readonly Namespace?: Text;
  readonly MetricName?: Text;
  readonly Dimensions?: readonly Dimension[] | undefined;
}

interface Query {
  readonly Id?: Text;
  readonly Expression?: Text;
  readonly Label?: Text;
  readonly ReturnData?: boolean | undefined;
}

interface Step {
  readonly MetricIntervalLowerBound?: number | undefined;
  readonly MetricIntervalUpperBound?: number | undefined;
  readonly ScalingAdjustment?: number | undefined;
}

type Dimensions = { name: Text; value: Text }[] | undefined;

export function dimensions(list: readonly Dimension[] | undefined): Dimensions {
  return list?.map(({ Name, Value }) => ({ name: Name, value: Value }));
}

export function metricStat(stat: {
  readonly Metric?: Metric | undefined;
  readonly Stat?: Text;
  readonly Unit?: Text;
}): { metric: { namespace: Text; metricName: Text; dimensions: Dimensions }; stat: Text; unit: Text } {
  const { Namespace, MetricName, Dimensions } = stat.Metric ?? {};
  return {
    metric: { namespace: Namespace, metricName: MetricName, dimensions: dimensions(Dimensions) },
    stat: stat.Stat,
    unit: stat.Unit,
  };
}

export function queryHead(query: Query): { id: Text; expression: Text; label: Text; returnData: boolean | undefined } {
  return { id: query.Id, expression: query.Expression, label: query.Label, returnData: query.ReturnData };
}

export function predefinedMetric(
  metric: { readonly PredefinedMetricType?: Text; readonly ResourceLabel?: Text } | undefined,
): { predefinedMetricType: LiveEnum | undefined; resourceLabel: Text } | undefined {
  return metric && { predefinedMetricType: checked(metric.PredefinedMetricType), resourceLabel: metric.ResourceLabel };
}

/** The bounds are strings, since an open bound differs from 0. */
export function stepAdjustment(step: Step): {
  metricIntervalLowerBound: Text;
  metricIntervalUpperBound: Text;
  scalingAdjustment: number | undefined;
} {
  return {
    metricIntervalLowerBound: step.MetricIntervalLowerBound?.toString(),
    metricIntervalUpperBound: step.MetricIntervalUpperBound?.toString(),
    scalingAdjustment: step.ScalingAdjustment,
  };
}
