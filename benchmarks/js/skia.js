// node skia.js PATHS WIDTH HEIGHT OUT.png: prints Skia's median ms to clear a page and fill one SVG path a line.
import { readFileSync, writeFileSync } from "node:fs";
import { createCanvas, Path2D } from "@napi-rs/canvas";
import { medianMs } from "./timing.js";

const [pathsFile, width, height, pictureFile] = process.argv.slice(2);
const paths = readFileSync(pathsFile, "utf8")
  .split("\n")
  .filter(Boolean)
  .map((data) => new Path2D(data));
const canvas = createCanvas(Number(width), Number(height));
const context = canvas.getContext("2d");

function draw() {
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "black";
  for (const path of paths) context.fill(path);
  // The canvas only records its commands until a pixel is asked for.
  context.getImageData(0, 0, 1, 1);
}

console.log(medianMs(draw, 15));
writeFileSync(pictureFile, canvas.toBuffer("image/png"));
