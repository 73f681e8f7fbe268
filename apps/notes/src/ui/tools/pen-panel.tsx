import type { Brush, BrushKind } from "#engine/editor";
import { adjustBrush, brushInHand, kindInHand, takeBrush } from "../../app/pens";
import { Button, Slider } from "../controls";
import { Sample } from "../sample";
import { ColorGrid, colorBrush, colorsFor } from "./colors";
import { SavedPens } from "./saved-pens";

const THINNEST_PT = 0.1;
const NIB_SETTINGS = ["longPt", "shortPt", "angleDeg", "sensitivity", "smoothing"] as const;

interface Props {
  brush: Brush;
  kind: BrushKind;
}

const percent = (share: number) => `${Math.round(share * 100)}%`;
const resize = (longPt: number, ratio: number) =>
  adjustBrush({ longPt, shortPt: Math.min(longPt, Math.max(THINNEST_PT, longPt / ratio)) });

function Presets({ brush, kind }: Props) {
  const matches = (preset: Brush) => NIB_SETTINGS.every((name) => Math.abs(preset[name] - brush[name]) < 1e-3);
  return (
    <fieldset class="chips" aria-label="Presets">
      {kind.presets.map((preset) => (
        <Button
          key={preset.title}
          aria-pressed={matches(preset.brush)}
          onClick={() => takeBrush({ ...preset.brush, color: brush.color })}
        >
          {preset.title}
        </Button>
      ))}
    </fieldset>
  );
}

function Nib({ brush, kind }: Props) {
  const ratio = brush.longPt / brush.shortPt;
  // A nib turned half-way round is the same nib.
  const angleDeg = Math.round(brush.angleDeg - 180 * Math.ceil((brush.angleDeg - 90) / 180));
  const sizes = kind.highlights ? { min: 4, max: 40, step: 1 } : { min: 0.4, max: 12, step: 0.1 };
  return (
    <>
      <Slider
        label="Size"
        value={brush.longPt}
        {...sizes}
        text={`${brush.longPt.toFixed(1)} pt`}
        onInput={(longPt) => resize(longPt, ratio)}
      />
      {kind.shape !== "round" && !kind.highlights && (
        <Slider
          label="Thick to thin"
          value={ratio}
          min={1}
          max={10}
          step={0.1}
          text={`${ratio.toFixed(1)} : 1`}
          onInput={(value) => resize(brush.longPt, value)}
        />
      )}
      {kind.shape !== "round" && (
        <Slider
          label="Angle"
          value={angleDeg}
          min={-89}
          max={90}
          step={1}
          text={`${angleDeg}°`}
          onInput={(value) => adjustBrush({ angleDeg: value })}
        />
      )}
    </>
  );
}

function Flow({ brush, kind }: Props) {
  const opacity = Number.parseInt(brush.color.slice(7) || "ff", 16) / 255;
  const setOpacity = (share: number) =>
    adjustBrush({ color: brush.color.slice(0, 7) + Math.round(share * 255).toString(16) });
  return (
    <>
      {kind.highlights && (
        <Slider
          label="Opacity"
          value={opacity}
          min={0.15}
          max={0.8}
          step={0.05}
          text={percent(opacity)}
          onInput={setOpacity}
        />
      )}
      {kind.defaults.sensitivity > 0 && (
        <Slider
          label="Pressure sensitivity"
          value={brush.sensitivity}
          min={0}
          max={2}
          step={0.05}
          text={brush.sensitivity === 0 ? "Off" : brush.sensitivity.toFixed(2)}
          onInput={(sensitivity) => adjustBrush({ sensitivity })}
        />
      )}
      <Slider
        label="Smoothing"
        value={brush.smoothing}
        min={0}
        max={1}
        step={0.05}
        text={brush.smoothing === 0 ? "Off" : percent(brush.smoothing)}
        onInput={(smoothing) => adjustBrush({ smoothing })}
      />
    </>
  );
}

/** A brush's own settings, such as "decay_pt". */
function Extras({ brush, kind }: Props) {
  return kind.extras.map(({ name, least, most }) => {
    const value = brush.extras[name] ?? least;
    const [, words = name, unit = ""] = /^(.*?)(?:_(pt|ms|deg))?$/.exec(name) ?? [];
    const set = (next: number) =>
      adjustBrush({ extras: { ...brush.extras, [name]: Math.min(most, Math.max(least, next)) } });
    return (
      <Slider
        key={name}
        label={words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ")}
        value={value}
        min={Number(least.toPrecision(3))}
        max={most}
        step={0.1}
        text={`${value.toFixed(1)} ${unit}`}
        onInput={set}
      />
    );
  });
}

export function PenPanel() {
  const pen = { brush: brushInHand.value, kind: kindInHand.value };
  return (
    <div class="panel stack">
      <Sample brush={pen.brush} />
      <Presets {...pen} />
      <ColorGrid colors={colorsFor(pen.kind)} value={pen.brush.color} onChange={colorBrush} />
      <div>
        <Nib {...pen} />
        <Flow {...pen} />
        <Extras {...pen} />
      </div>
      <SavedPens />
    </div>
  );
}
