import { defineMends } from "../mend";

// moto finds a bot only before a closing slash, which is how DescribeBot in the Amazon Lex API Reference prints the
// path. The provider leaves the slash out.
export default defineMends("lexv2-models", {
  DescribeBot: (call) => void (call.path = call.path.replace(/\/?$/, "/")),
});
