import { eraseHighlightsOnly, eraser, eraserDiameterPx, eraserReturns } from "../../app/settings";
import { Choice, Slider, Switch, setter } from "../controls";

export function EraserPanel() {
  return (
    <div class="panel stack">
      <Choice
        label="Erase"
        options={{ strokes: "Whole strokes", parts: "Parts" }}
        value={eraser.value}
        onChange={setter(eraser)}
      />
      <div>
        <Slider
          label="Size"
          value={eraserDiameterPx.value}
          min={4}
          max={80}
          step={2}
          text={`${eraserDiameterPx.value} px`}
          onInput={setter(eraserDiameterPx)}
        />
        <Switch label="Only highlights" checked={eraseHighlightsOnly.value} onChange={setter(eraseHighlightsOnly)} />
        <Switch label="Return to the pen afterwards" checked={eraserReturns.value} onChange={setter(eraserReturns)} />
      </div>
    </div>
  );
}
