import { useState } from "preact/hooks";
import type { Brush } from "#engine/editor";
import { brushKinds } from "../app/engine";
import { counted } from "../app/messages";
import { brushOf, kindNamed, savedPens } from "../app/pens";
import type { Notebook } from "../storage/database";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Sample } from "../ui/sample";
import "./import-dialog.css";

/** A file that is now in the library. */
export interface Opened {
  file: File;
  notebook: Notebook;
  pages: number;
  strokes: number;
  warnings: string[];
  offersReinking: boolean;
}

interface ImportDialogProps {
  opened: Opened[];
  /** One line for each file that could not be read. */
  faults: string[];
  close(): void;
  reink(opened: Opened[], brush: Brush): void;
}

/** The tools as the user has set them, the fountain pen first, and then the pens that were kept. */
function writingPens() {
  const tools = brushKinds.map(({ name, title }) => ({ name: title, brush: brushOf(name) }));
  return [...tools, ...savedPens.value].filter(({ brush }) => !kindNamed(brush.kind).highlights);
}

const sentence = (line: string) => `${line.charAt(0).toUpperCase()}${line.slice(1)}.`;

function Summary({ notebook, pages, strokes, warnings }: Opened) {
  return (
    <div class="imported">
      <strong>{notebook.title}</strong>
      <p class="hint">
        {counted(pages, "page")}, {counted(strokes, "stroke")}
      </p>
      {warnings.map((warning) => (
        <p key={warning} class="warning" role="note">
          {sentence(warning)}
        </p>
      ))}
    </div>
  );
}

export function ImportDialog({ opened, faults, close, reink }: ImportDialogProps) {
  const [chosen, setChosen] = useState(0);
  const pens = writingPens();
  const withInk = opened.filter(({ offersReinking }) => offersReinking);
  const brush = withInk.length > 0 ? pens[chosen]?.brush : undefined;
  const actions = (
    <>
      <Button primary onClick={close}>
        {brush ? "Keep the original pens" : "Done"}
      </Button>
      {brush && (
        <Button
          onClick={() => {
            close();
            reink(withInk, brush);
          }}
        >
          Re-ink
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Added to your library" actions={actions}>
      {faults.map((fault) => (
        <p key={fault} class="imported fault" role="alert">
          {fault}
        </p>
      ))}
      {opened.map((each) => (
        <Summary key={each.notebook.id} {...each} />
      ))}
      {brush && (
        <>
          <label class="reink-with">
            Re-ink the writing with
            <select value={chosen} onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
              {pens.map(({ name }, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Sample brush={brush} />
          <p class="hint">Colours and highlights stay as they are. A copy in the original pens goes to the trash.</p>
        </>
      )}
    </Dialog>
  );
}
