# The smaller services that a platform team collects over the years.

resource "aws_athena_workgroup" "reports" {
  name        = "reports"
  description = "Monthly sales reports"
  tags        = local.tags
}

resource "aws_glue_catalog_database" "sales" {
  name        = "sales"
  description = "Orders, by day"
}

resource "aws_glue_registry" "events" {
  registry_name = "events"
  description   = "The schemas of the shop's events"
}

resource "aws_appconfig_application" "shop" {
  name        = "shop"
  description = "The shop's feature flags"
  tags        = local.tags
}

resource "aws_appconfig_configuration_profile" "flags" {
  application_id = aws_appconfig_application.shop.id
  name           = "flags"
  location_uri   = "hosted"
  type           = "AWS.AppConfig.FeatureFlags"
}

resource "aws_appmesh_mesh" "shop" {
  name = "shop"
  tags = local.tags

  spec {
    egress_filter {
      type = "ALLOW_ALL"
    }
  }
}

resource "aws_batch_scheduling_policy" "fair" {
  name = "fair"

  fair_share_policy {
    compute_reservation = 10
    share_decay_seconds = 3600
  }
}

resource "aws_codedeploy_app" "tills" {
  name = "tills"
}

resource "aws_config_retention_configuration" "quarter" {
  retention_period_in_days = 90
}

resource "aws_glacier_vault" "invoices" {
  name = "invoices"
}

resource "aws_iot_policy" "scanners" {
  name = "scanners"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "iot:Connect", Resource = "*" }]
  })
}

resource "aws_iot_thing_group" "scanners" {
  name = "scanners"
}

resource "aws_prometheus_workspace" "metrics" {
  alias = "shop"
  tags  = local.tags
}

resource "aws_ram_resource_share" "network" {
  name                      = "network"
  allow_external_principals = true
}

resource "aws_resourcegroups_group" "prod" {
  name = "prod"

  resource_query {
    query = jsonencode({
      ResourceTypeFilters = ["AWS::AllSupported"]
      TagFilters          = [{ Key = "Environment", Values = ["prod"] }]
    })
  }
}

resource "aws_signer_signing_profile" "functions" {
  name        = "functions"
  platform_id = "AWSLambda-SHA384-ECDSA"
}

resource "aws_vpclattice_service_network" "shop" {
  name = "shop"
}

resource "aws_ce_cost_category" "teams" {
  name         = "teams"
  rule_version = "CostCategoryExpression.v1"

  rule {
    value = "platform"
    type  = "REGULAR"

    rule {
      tags {
        key           = "CostCenter"
        values        = ["1000"]
        match_options = ["EQUALS"]
      }
    }
  }
}
