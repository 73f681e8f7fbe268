import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { Copy, CopyPlus, Palette, Scissors, Share, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "#engine/editor";
import { brushKinds, editor, editorState } from "../app/engine";
import { offerExport } from "../app/notebook-files";
import { brushOf, savedPens } from "../app/pens";
import { canvas } from "../app/surface";
import { moveFocusByArrows } from "./arrow-keys";
import { Button, IconButton } from "./controls";
import { Menu, MenuItem } from "./menu";
import { Popover } from "./popover";
import { ColorGrid, INK_COLORS } from "./tools/colors";
import { insets } from "./tools/insets";

type Selection = NonNullable<State["selection"]>;

async function placeAbove({ leftPx, topPx, rightPx, bottomPx }: Selection, menu: HTMLElement) {
  const { left, top } = canvas.getBoundingClientRect();
  const box = new DOMRect(left + leftPx, top + topPx, rightPx - leftPx, bottomPx - topPx);
  const within = { boundary: canvas, padding: insets.peek() };
  const middleware = [offset(10), flip(within), shift({ ...within, crossAxis: true })];
  const { x, y } = await computePosition({ getBoundingClientRect: () => box }, menu, { placement: "top", middleware });
  Object.assign(menu.style, { left: `${x}px`, top: `${y}px` });
}

function Pens() {
  const kinds = brushKinds
    .filter(({ highlights }) => !highlights)
    .map(({ name, title }) => ({ name: title, brush: brushOf(name) }));
  return [...kinds, ...savedPens.value].map(({ name, brush }, index) => (
    <MenuItem key={index} onSelect={() => editor.reinkSelection(brush)}>
      {name}
    </MenuItem>
  ));
}

function Actions({ selection }: { selection: Selection }) {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (menu.current) placeAbove(selection, menu.current);
  }, [selection]);
  return (
    <div ref={menu} class="pill selection-menu" role="toolbar" aria-label="Selection" onKeyDown={moveFocusByArrows}>
      <Menu label="Re-ink" trigger={(opens) => <Button {...opens}>Re-ink</Button>}>
        <p class="hint">Re-ink with</p>
        <Pens />
      </Menu>
      <Popover label="Recolour" trigger={(opens) => <IconButton icon={Palette} label="Recolour" {...opens} />}>
        <ColorGrid colors={INK_COLORS} onChange={(color) => editor.recolorSelection(color)} />
      </Popover>
      <IconButton icon={CopyPlus} label="Duplicate" onClick={() => editor.duplicateSelection()} />
      <IconButton icon={Scissors} label="Cut" onClick={() => editor.cut()} />
      <IconButton icon={Copy} label="Copy" onClick={() => editor.copy()} />
      <IconButton icon={Share} label="Export" onClick={() => offerExport("selection")} />
      <IconButton icon={Trash2} label="Delete" onClick={() => editor.deleteSelection()} />
    </div>
  );
}

export function SelectionMenu() {
  const { selection } = editorState.value;
  return selection && <Actions selection={selection} />;
}
