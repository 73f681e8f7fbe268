import { render } from "preact";
import { textOf } from "./app/messages";
import { start } from "./app/start";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/notebook.css";
import "./styles/tools.css";
import "./styles/pages.css";
import "./styles/library.css";

function explain(error: unknown) {
  const hasWebGl2 = document.createElement("canvas").getContext("webgl2") !== null;
  document.body.replaceChildren();
  render(
    <div class="cannot-start" role="alert">
      <h1>{hasWebGl2 ? "Boru Notes could not start" : "Boru Notes needs WebGL2"}</h1>
      <p>
        {hasWebGl2
          ? textOf(error)
          : "This browser does not offer it. Turn on graphics acceleration, or use a current Safari, Chrome or Firefox."}
      </p>
      <p class="hint">Any notes that you have here are untouched.</p>
    </div>,
    document.body,
  );
}

start().catch(explain);
