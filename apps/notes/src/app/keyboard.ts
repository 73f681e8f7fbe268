import { editor } from "./engine";
import { takeTool } from "./pens";
import { libraryShown } from "./session";

const TOOL_KEYS: Record<string, () => void> = {
  p: () => takeTool("pen"),
  f: () => takeTool("fountain"),
  h: () => takeTool("highlighter"),
  e: () => editor.setTool("eraser"),
  l: () => editor.setTool("lasso"),
};

function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : document.body;
  if (libraryShown.value || document.querySelector("dialog[open]")) return true;
  if (target.matches("input[type=text], textarea")) return true;
  if (event.ctrlKey || event.metaKey) return false;
  if (target.matches("button") && [" ", "Enter"].includes(event.key)) return true;
  return target.matches("input") || document.querySelector(":popover-open") !== null;
}

export function startKeyboard() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || belongsToControl(event)) return;
    if (editor.key(event)) event.preventDefault();
    else if (!event.ctrlKey && !event.metaKey && !event.altKey) TOOL_KEYS[event.key.toLowerCase()]?.();
  });
  // Every release goes through, wherever the focus has moved, so that no key stays held.
  addEventListener("keyup", (event) => editor.key(event));
}
