// Real input, through the DevTools protocol. Points are { x, y } in CSS pixels of the window.

/** `count` points from one to the other, each with `extra`. */
export function line([x0, y0], [x1, y1], { count = 12, ...extra } = {}) {
  const at = (share) => ({ x: x0 + (x1 - x0) * share, y: y0 + (y1 - y0) * share, ...extra });
  return Array.from({ length: count }, (_, index) => at(index / (count - 1)));
}

/** A closed path round a box, for the lasso. */
export function loop([left, top], [right, bottom]) {
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  return corners.slice(1).flatMap((corner, index) => line(corners[index], corner, { count: 4 }));
}

/** A point may also have `force` (0 to 1), `tiltX`, `tiltY`, `twist` and `timestamp` (seconds since 1970). */
export class Pointer {
  constructor(session, pointerType) {
    this.send = (type, buttons, point) =>
      session.send("Input.dispatchMouseEvent", {
        type,
        pointerType,
        buttons,
        button: buttons || type === "mouseReleased" ? "left" : "none",
        clickCount: type === "mouseMoved" ? 0 : 1,
        ...point,
        force: buttons ? (point.force ?? 0.5) : 0,
      });
  }

  hover = (point) => this.send("mouseMoved", 0, point);
  down = (point) => this.send("mousePressed", 1, point);
  /** Sent together, so that most arrive as coalesced events. */
  move = (points) => Promise.all(points.map((point) => this.send("mouseMoved", 1, point)));
  up = (point) => this.send("mouseReleased", 0, point);

  /** Sent together too, so that a busy machine cannot make the pen seem held still. */
  stroke = (points) => Promise.all([this.down(points[0]), this.move(points.slice(1)), this.up(points.at(-1))]);
}

/** Each call lists the fingers that are down. A finger may also have `id`, `radiusX` and `radiusY`. */
export class Fingers {
  constructor(session) {
    this.send = (type, fingers) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((finger, id) => ({ id, ...finger })) });
  }

  down = (fingers) => this.send("touchStart", fingers);
  move = (fingers) => this.send("touchMove", fingers);
  up = () => this.send("touchEnd", []);
  cancel = () => this.send("touchCancel", []);
  tap = (fingers) => Promise.all([this.down(fingers), this.up()]);

  /** One list of points for each finger. */
  async drag(...paths) {
    await this.down(paths.map((path) => path[0]));
    for (let step = 1; step < paths[0].length; step++) await this.move(paths.map((path) => path[step]));
    await this.up();
  }
}
