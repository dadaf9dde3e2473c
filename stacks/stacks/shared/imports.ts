// Delete this file once the stack has been applied, and then apply again.

export const imports = [
  { to: "aws_ecr_repository.shop_billing", id: "shop/billing" },
  { to: "aws_ecr_repository.shop_orders", id: "shop/orders" },
  { to: "aws_ecr_repository.shop_shipping", id: "shop/shipping" },
  { to: "aws_iam_role.shop_build", id: "shop-build" },
  { to: "aws_iam_role_policy.shop_build_push_images", id: "shop-build:push-images" },
  { to: "aws_route53_record.shop_example_com_mx", id: "4JJ12RLUOV6PN80OHWVNH7_shop.example.com_MX" },
  { to: "aws_route53_record.shop_example_com_txt", id: "4JJ12RLUOV6PN80OHWVNH7_shop.example.com_TXT" },
  { to: "aws_route53_zone.shop_example_com", id: "4JJ12RLUOV6PN80OHWVNH7" },
  { to: "aws_sns_topic.shop_on_call", id: "arn:aws:sns:us-east-1:777788889999:shop-on-call" },
];
