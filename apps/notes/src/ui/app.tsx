import { libraryShown } from "../app/session";
import { canvas } from "../app/surface";
import { Overlay } from "./dialog";
import { Header } from "./header";
import { Library } from "./library/library";
import { PagesPanel, pagesShown } from "./pages/pages-panel";
import { SelectionMenu } from "./selection-menu";
import { Toolbar } from "./tools/toolbar";

const holdCanvas = (desk: HTMLElement | null) => desk?.append(canvas);

export function App() {
  return (
    <>
      <div class="notebook" inert={libraryShown.value}>
        <Header />
        <main>
          <Toolbar />
          <div class="desk" ref={holdCanvas} />
          <SelectionMenu />
        </main>
        {pagesShown.value && <PagesPanel />}
      </div>
      {libraryShown.value && <Library />}
      <Overlay />
    </>
  );
}
