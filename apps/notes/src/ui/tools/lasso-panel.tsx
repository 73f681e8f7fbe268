import { ClipboardPaste, SquareDashed } from "lucide-preact";
import { canPaste, editor } from "../../app/engine";
import { Button } from "../controls";

const closing = (run: () => void) => (event: Event) => {
  (event.currentTarget as HTMLElement).closest<HTMLElement>("[popover]")?.hidePopover();
  run();
};

export function LassoPanel() {
  return (
    <div class="panel stack">
      <p class="hint">Draw round some ink. Then drag it, or its handles to scale and turn it.</p>
      <div class="row">
        <Button icon={SquareDashed} onClick={closing(() => editor.selectAll())}>
          Select the page
        </Button>
        <Button icon={ClipboardPaste} disabled={!canPaste.value} onClick={closing(() => editor.paste())}>
          Paste
        </Button>
      </div>
    </div>
  );
}
