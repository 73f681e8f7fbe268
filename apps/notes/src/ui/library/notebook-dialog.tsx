import { useState } from "preact/hooks";
import { attempt } from "../../app/messages";
import { openNotebook } from "../../app/session";
import type { Notebook } from "../../storage/database";
import { addNotebook, blankNotebook, COVERS, changeNotebook } from "../../storage/notebooks";
import { Button, Swatches } from "../controls";
import { Dialog, showDialog } from "../dialog";
import { NameField } from "../name-field";

interface Props {
  heading: string;
  verb: string;
  initial: Notebook;
  close(): void;
  finish(details: Pick<Notebook, "title" | "cover">): Promise<unknown>;
}

function Details({ heading, verb, initial, close, finish }: Props) {
  const [title, setTitle] = useState(initial.title);
  const [cover, setCover] = useState(initial.cover);
  const submit = () => {
    close();
    attempt(() => finish({ title: title.trim() || initial.title, cover }));
  };
  return (
    <Dialog
      title={heading}
      onSubmit={submit}
      actions={
        <Button primary type="submit">
          {verb}
        </Button>
      }
    >
      <NameField label="Title" initial={initial.title} placeholder={initial.title} onInput={setTitle} />
      <fieldset class="row">
        <legend>Cover</legend>
        <Swatches colors={COVERS} value={cover} onChange={setCover} />
      </fieldset>
    </Dialog>
  );
}

export function newNotebook() {
  const blank = blankNotebook("");
  const create: Props["finish"] = async (details) => openNotebook((await addNotebook({ ...blank, ...details })).id);
  showDialog((close) => <Details heading="New notebook" verb="Create" initial={blank} close={close} finish={create} />);
}

export function editNotebook(notebook: Notebook) {
  const change: Props["finish"] = (details) => changeNotebook(notebook.id, details);
  showDialog((close) => (
    <Details heading="Title and cover" verb="Rename" initial={notebook} close={close} finish={change} />
  ));
}
