// Loaded only when there is a chart to show.
import { type ReactNode, useEffect, useRef } from "react";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Series } from "../../game/views/types.ts";

const HEIGHT = 260;
// Lines differ in their dashes too, so that colour is never the only cue.
const DASHES = [[], [8, 4], [2, 4], [12, 4, 2, 4], [4, 8]];
const COLOURS = 6;
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const HOUR = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });
const MONTH = new Intl.DateTimeFormat(undefined, { month: "short", year: "numeric" });

function draw(box: HTMLElement, { times, players }: Series): UPlot {
  const style = getComputedStyle(box);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  const axis = { stroke: colour("faint"), grid: { stroke: colour("hairline"), width: 1 }, ticks: { show: false } };
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  const days = (last - first) / 86_400_000;
  const format = days < 2 ? HOUR : days < 365 ? DAY : MONTH;
  // The lines run on a little, so that the latest step shows.
  const xs = [...times, last + Math.max((last - first) / 20, 60_000)];
  const options: UPlot.Options = {
    width: box.clientWidth,
    height: HEIGHT,
    ms: 1,
    cursor: { show: false },
    legend: { show: false },
    axes: [
      {
        ...axis,
        space: 80,
        values: (_, ticks) =>
          ticks.map((tick) => format.format(tick)).map((label, at, all) => (label === all[at - 1] ? "" : label)),
      },
      { ...axis, size: 48 },
    ],
    series: [
      {},
      ...players.map((_, at) => ({
        stroke: colour(`line-${at % COLOURS}`),
        width: 2,
        dash: DASHES[at % DASHES.length]?.map((length) => length * devicePixelRatio),
        points: { show: false },
        paths: UPlot.paths.stepped?.({ align: 1 }),
      })),
    ],
  };
  return new UPlot(options, [xs, ...players.map(({ values }) => [...values, values.at(-1) ?? null])], box);
}

export default function Chart({ series }: { series: Series }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current as HTMLElement;
    const chart = draw(element, series);
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [series]);

  const told = series.players.map(({ name, values }) => {
    const known = values.filter((value) => value !== null);
    return `${name}: from ${known[0]} to ${known.at(-1)}, lowest ${Math.min(...known)} and highest ${Math.max(...known)}.`;
  });
  return (
    <figure className="chart">
      <div ref={box} role="img" aria-label={`${series.label} over time. ${told.join(" ")}`} />
      <figcaption>
        {series.players.map(({ name }, at) => (
          <span key={name}>
            <svg width="32" height="8" aria-hidden="true">
              <path
                d="M0 4h32"
                stroke={`var(--line-${at % COLOURS})`}
                strokeWidth="2"
                strokeDasharray={DASHES[at % DASHES.length]?.join(" ")}
              />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
