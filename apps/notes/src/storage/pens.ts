import type { Brush } from "#engine/editor";
import { withDatabase, write } from "./database";
import { announce } from "./news";

export const listPens = () => withDatabase((database) => database.getAll("pens"));

const sameBrush = (a: Brush, b: Brush) => JSON.stringify(a) === JSON.stringify(b);

/** Replaces nothing: if another pen has this name, the new one gets a number. */
export async function addPen(name: string, brush: Brush) {
  await write(["pens"], async (writing) => {
    const pens = writing.objectStore("pens");
    for (let count = 1; ; count++) {
      const candidate = count === 1 ? name : `${name} ${count}`;
      const holder = await pens.get(candidate);
      if (!holder || sameBrush(holder.brush, brush)) return pens.put({ name: candidate, brush });
    }
  });
  announce("pens");
}

export async function removePen(name: string) {
  await write(["pens"], (writing) => writing.objectStore("pens").delete(name));
  announce("pens");
}
