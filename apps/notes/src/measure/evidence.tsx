import { paint } from "../ui/sample";
import { Drawing } from "./drawing";
import type { Findings } from "./worker";

function Fits({ rows: [headings, ...rows] }: { rows: string[][] }) {
  return (
    <table class="fits">
      <thead>
        <tr>
          {headings?.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the verdict rests on. */
export function Evidence({ findings: { chartSvg, fits, ends, endCounts } }: { findings: Findings }) {
  if (!chartSvg) return null;
  return (
    <section class="evidence" aria-label="Evidence">
      <Drawing svg={chartSvg} />
      <div class="stack">
        {fits.length > 0 && <Fits rows={fits} />}
        {ends.length > 0 && <p class="hint">Stroke ends: {endCounts}</p>}
        <ul class="stroke-ends">
          {ends.map(({ pixels, svg, caption }, index) => (
            <li key={index} class="hint">
              <canvas ref={(canvas) => paint(canvas, pixels)} />
              <Drawing svg={svg} />
              {caption}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
