import type { ComponentProps } from "preact";

/** One of the measuring module's figures, which hold no text of the user's. */
export function Drawing({ svg, ...rest }: { svg: string } & ComponentProps<"div">) {
  return <div class="drawing" dangerouslySetInnerHTML={{ __html: svg }} {...rest} />;
}
