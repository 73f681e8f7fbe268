import { useRef, useState } from "preact/hooks";
import type { Area } from "#engine/measure";
import type { OpenPicture } from "./client";
import { Drawing } from "./drawing";

/** A drag that leaves less than this share of either side was a tap or a slip. */
const LEAST_SHARE = 0.02;
const KEY_STEP_SHARE = 0.025;
const CORNERS = { "Top left": [0, 0], "Top right": [1, 0], "Bottom left": [0, 1], "Bottom right": [1, 1] } as const;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In the picture's pixels. */
type Point = readonly [x: number, y: number];

interface Props {
  picture: OpenPicture;
  crop: Area;
  /** SVG to lay over the crop. */
  marks?: string;
  onChange(crop: Area): void;
}

const pointOf = ({ left, top, width, height }: Area, [across, down]: Point): Point => [
  left + across * width,
  top + down * height,
];
const opposite = ([across, down]: Point): Point => [1 - across, 1 - down];

function areaBetween(from: Point, to: Point, whole: Area): Area {
  const span = (axis: 0 | 1, most: number) => {
    const [a, b] = [from[axis], to[axis]];
    const inside = (value: number) => Math.min(most, Math.max(0, Math.round(value)));
    return [inside(Math.min(a, b)), inside(Math.max(a, b))] as const;
  };
  const [[left, right], [top, bottom]] = [span(0, whole.width), span(1, whole.height)];
  return { left, top, width: right - left, height: bottom - top };
}

/** The picture under a frame. Drag across it for a new frame; a corner moves by a drag or by the arrow keys. */
export function Cropper({ picture: { url, whole }, crop, marks, onChange }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ pointer: number; anchor: Point; area: Area } | null>(null);

  const pointAt = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = sheet.current?.getBoundingClientRect() ?? whole;
    return pointOf(whole, [(clientX - left) / width, (clientY - top) / height]);
  };
  const offer = (area: Area) => {
    if (area.width > LEAST_SHARE * whole.width && area.height > LEAST_SHARE * whole.height) onChange(area);
  };
  const begin = (event: PointerEvent, anchor: Point) => {
    event.stopPropagation();
    if (event.button !== 0 || drag) return;
    sheet.current?.setPointerCapture(event.pointerId);
    setDrag({ pointer: event.pointerId, anchor, area: crop });
  };
  const move = (event: PointerEvent) => {
    if (event.pointerId === drag?.pointer) setDrag({ ...drag, area: areaBetween(drag.anchor, pointAt(event), whole) });
  };
  const end = (event: PointerEvent) => {
    if (event.pointerId !== drag?.pointer) return;
    if (event.type === "pointerup") offer(drag.area);
    setDrag(null);
  };
  const nudge = (event: KeyboardEvent, corner: Point) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const [[x, y], [dx, dy]] = [pointOf(crop, corner), pointOf(whole, way)];
    offer(areaBetween(pointOf(crop, opposite(corner)), [x + KEY_STEP_SHARE * dx, y + KEY_STEP_SHARE * dy], whole));
  };

  const { left, top, width, height } = drag?.area ?? crop;
  const frame = {
    left: `${(100 * left) / whole.width}%`,
    top: `${(100 * top) / whole.height}%`,
    width: `${(100 * width) / whole.width}%`,
    height: `${(100 * height) / whole.height}%`,
  };
  return (
    <div class="cropper">
      <div
        ref={sheet}
        class="crop-sheet"
        style={{ "--aspect": whole.width / whole.height }}
        onPointerDown={(event) => begin(event, pointAt(event))}
        onPointerMove={move}
        onPointerUp={end}
        onPointerCancel={end}
      >
        <img src={url} alt="The writing to measure" draggable={false} decoding="async" />
        <div class="crop-frame" style={frame}>
          {marks && !drag && <Drawing svg={marks} />}
          {Object.entries(CORNERS).map(([name, corner]) => (
            <button
              key={name}
              type="button"
              aria-label={`${name} corner of the crop`}
              style={{ left: `${100 * corner[0]}%`, top: `${100 * corner[1]}%` }}
              onPointerDown={(event) => begin(event, pointOf(crop, opposite(corner)))}
              onKeyDown={(event) => nudge(event, corner)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
