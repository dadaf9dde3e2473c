# What belongs to the account as a whole, and to neither environment.

data "aws_caller_identity" "current" {}

locals {
  tags = { CostCenter = "1000" }
}

resource "aws_iam_account_alias" "shop" {
  account_alias = "example-shop"
}

resource "aws_iam_account_password_policy" "strict" {
  minimum_password_length = 14
  require_numbers         = true
  require_symbols         = true
}

resource "aws_ebs_encryption_by_default" "on" {}

resource "aws_guardduty_detector" "main" {
  finding_publishing_frequency = "SIX_HOURS"
}

resource "aws_route53_zone" "shop" {
  name = "shop.example.com"
  tags = local.tags
}

resource "aws_ses_domain_identity" "shop" {
  domain = "shop.example.com"
}

resource "aws_ses_configuration_set" "receipts" {
  name = "receipts"
}

module "audit_bucket" {
  source = "./modules/terraform-aws-s3-bucket"

  bucket                                = "shop-audit-${data.aws_caller_identity.current.account_id}"
  attach_deny_insecure_transport_policy = true
  tags                                  = local.tags
}

resource "aws_cloudtrail" "audit" {
  name                       = "audit"
  s3_bucket_name             = module.audit_bucket.s3_bucket_id
  enable_log_file_validation = true
  tags                       = local.tags
}

resource "aws_backup_vault" "main" {
  name = "shop"
  tags = local.tags
}

resource "aws_backup_plan" "nightly" {
  name = "nightly"
  tags = local.tags

  rule {
    rule_name         = "nightly"
    target_vault_name = aws_backup_vault.main.name
    schedule          = "cron(0 3 * * ? *)"
  }
}

resource "aws_ecr_repository" "web" {
  name = "shop/web"
  tags = local.tags
}

resource "aws_iam_role" "build" {
  name = "shop-build"
  tags = local.tags
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "codebuild.amazonaws.com" } }]
  })
}

resource "aws_codebuild_project" "web" {
  name         = "shop-web"
  service_role = aws_iam_role.build.arn
  tags         = local.tags

  source {
    type     = "GITHUB"
    location = "https://git.example.com/shop/web.git"
  }

  artifacts {
    type = "NO_ARTIFACTS"
  }

  environment {
    type         = "LINUX_CONTAINER"
    compute_type = "BUILD_GENERAL1_SMALL"
    image        = "aws/codebuild/standard:7.0"
  }
}
