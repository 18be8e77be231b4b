/** The panel's style sheet. It lives in a shadow root, so neither it nor the page can disturb the other. */
export const STYLES = `
:host { all: initial; display: block; height: 100%; color-scheme: inherit; }
:host([floating]) { display: contents !important; color-scheme: light dark; }
.panel, .opener {
  --paper: light-dark(#fff, #1e1b2e); --sunken: light-dark(#f4f1fc, #282440); --line: light-dark(#ddd7f0, #3d3759);
  --edge: light-dark(#a79fcb, #625a8a); --text: light-dark(#2b2448, #eeebfb); --muted: light-dark(#5d557c, #b4add1);
  --accent: light-dark(#5b4fd6, #aca6ff); --on-accent: light-dark(#fff, #1b1733); --soft: light-dark(#ebe8ff, #332d5e);
  --last: light-dark(#b8430b, #ffb066); --earlier: light-dark(#0b7268, #63d6c5); --danger: light-dark(#b8283c, #ff97a4);
  font: 13px/1.35 system-ui, sans-serif; color: var(--text); direction: ltr;
}
* { box-sizing: border-box; }
p, dl, dd, ol { margin: 0; padding: 0; }
button, select, input, textarea { font: inherit; color: inherit; min-width: 0; }
button, select, textarea, input:not([type=range]) { padding: 3px 8px; border: 1px solid var(--line); border-radius: 7px; background: var(--paper); }
button { cursor: pointer; white-space: nowrap; }
button:hover { border-color: var(--accent); }
button[aria-pressed=true] { border-color: var(--accent); background: var(--soft); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
small, .muted { color: var(--muted); }

.panel { container-type: inline-size; height: 100%; min-height: 560px; background: var(--paper); }
[data-dock], .opener { position: fixed; z-index: 2147483647; box-shadow: 0 0 0 1px var(--line), 0 4px 24px #0003; }
[data-dock] { inset: 0; min-height: 0; }
[data-dock=right] { left: auto; width: min(100%, var(--extent, 900px)); }
[data-dock=left] { right: auto; width: min(100%, var(--extent, 900px)); }
[data-dock=bottom] { top: auto; height: min(100%, var(--extent, 60%)); }
.grip { position: absolute; z-index: 2; touch-action: none; }
[data-dock=right] .grip { inset: 0 auto 0 -3px; width: 7px; cursor: ew-resize; }
[data-dock=left] .grip { inset: 0 -3px 0 auto; width: 7px; cursor: ew-resize; }
[data-dock=bottom] .grip { inset: -3px 0 auto; height: 7px; cursor: ns-resize; }
.grip:hover { background: var(--accent); }
.opener { right: 12px; bottom: 12px; padding: 6px 14px; border-radius: 99px; font-weight: 600; }
.contents { position: absolute; inset: 0; display: grid; grid-template: "bar bar" auto "charts charts" minmax(0, 1fr) "preview side" max(30%, 170px) / 150px minmax(0, 1fr); }
.panel:not([data-dock]) { position: relative; }

.bar { grid-area: bar; position: relative; display: flex; flex-wrap: wrap; gap: 6px 12px; padding: 8px 10px; border-bottom: 1px solid var(--line); }
.group { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
.key { padding: 4px 5px; }
.key svg { display: block; width: 15px; fill: currentColor; }
.timeline { flex: 1 1 200px; flex-wrap: nowrap; gap: 8px; }
.track { position: relative; flex: 1; }
.track input { display: block; width: 100%; height: 24px; margin: 0; accent-color: var(--accent); }
.track svg { position: absolute; left: 8px; top: -1px; width: calc(100% - 16px); height: 6px; overflow: visible; stroke: var(--edge); pointer-events: none; }
.track path, .map path { vector-effect: non-scaling-stroke; }
.time, time, .timer span { font-variant-numeric: tabular-nums; }
.live[aria-pressed=true] { color: var(--on-accent); background: var(--accent); }
.notices { order: 1; flex: 1 0 100%; }
.notices:empty { position: absolute; }
.notice { display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 8px; padding: 4px 4px 4px 10px; border: 1px solid var(--accent); border-radius: 10px; overflow-wrap: anywhere; }
.notice.failed { border-color: var(--danger); color: var(--danger); }
.notice textarea { grid-column: 1 / -1; height: 140px; font: 11px monospace; white-space: pre; }

.charts { grid-area: charts; display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); }
.chips { display: flex; flex-wrap: wrap; gap: 4px; padding: 6px 10px; }
.chips button { flex: 1 1 auto; padding: 2px 7px; font-size: 12px; font-weight: 600; }
.chips small { display: block; font-size: 11px; font-weight: 400; }
.chips [data-moved] { color: var(--last); }
.sheet { display: flex; flex-wrap: wrap; align-content: start; justify-content: safe center; gap: 6px; overflow: auto; margin: 2px 10px 8px; }
.sheet.fit { overflow: hidden; }
.heading { flex: 1 0 100%; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 12px; }
.heading span { font-size: 11px; color: var(--muted); }
.pending { flex: 1 0 100%; padding: 40px; color: var(--muted); text-align: center; }
.legend { display: flex; flex-wrap: wrap; align-items: center; gap: 0 14px; padding: 3px 10px; border-top: 1px solid var(--line); font-size: 11px; color: var(--muted); }
.legend select { margin-left: auto; padding-block: 1px; }
.is-active { padding: 0 7px; border-radius: 5px; color: var(--on-accent); background: var(--accent); }

.diagram { display: block; width: calc(var(--width) * var(--zoom)); height: auto; }
.state.even { --fill: var(--paper); }
.state.odd { --fill: var(--sunken); }
.state.compound[data-active] { --fill: var(--soft); }
.state.leaf[data-active] { --fill: var(--accent); }
.diagram rect { fill: var(--fill); stroke: var(--edge); }
.label rect { stroke: var(--line); }
.name { fill: var(--text); }
.line { fill: currentColor; color: var(--muted); }
.arrow { color: light-dark(#857cab, #8a82b3); }
.arrow :first-child { stroke: currentColor; }
.arrow :last-child { fill: currentColor; }
[data-active] > .box { stroke: var(--accent); stroke-width: 2; }
.panel [data-mark=last] { color: var(--last); }
.panel [data-mark=earlier] { color: var(--earlier); }
.arrow[data-mark] { stroke-width: 2.2; }
.label:has([data-mark=last]) rect { stroke: var(--last); }
.label:has([data-mark=earlier]) rect { stroke: var(--earlier); }
.leaf[data-active] > text { fill: var(--on-accent); }
.leaf > [data-mark] { text-decoration: underline; }
.leaf[data-active] > [data-mark] { fill: light-dark(#ffe9a8, #5c1f00); }

.preview { grid-area: preview; display: flex; flex-direction: column; align-items: center; gap: 4px; min-height: 0; padding: 18px 10px 8px; overflow: hidden; border-top: 1px solid var(--line); background: var(--sunken); }
.figure { position: relative; flex: none; width: 84px; height: 84px; }
.place { flex: 1; display: flex; flex-wrap: wrap; align-content: start; align-items: baseline; justify-content: center; gap: 2px 6px; min-width: 0; max-width: 100%; }
.place small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.map { width: 100%; height: 58px; }
.map rect { fill: var(--paper); }
.map path { stroke: var(--edge); stroke-width: 2; }
.map circle { fill: var(--accent); }

.side { grid-area: side; display: flex; flex-direction: column; min-height: 0; border-top: 1px solid var(--line); }
.side > input { margin: 0 10px 4px; }
.tabs { display: flex; gap: 4px; padding: 6px 10px; }
.tabs button { flex: 1; font-weight: 600; }
.pane { flex: 1; min-height: 0; padding: 0 10px 8px; overflow: auto; overflow-wrap: anywhere; font-size: 12px; }
.why, .controls { display: grid; grid-template-columns: repeat(auto-fill, minmax(170px, 1fr)); align-content: start; gap: 7px 14px; }
dt { font-size: 10px; font-weight: 700; letter-spacing: .05em; text-transform: uppercase; color: var(--accent); }
.timer { display: flex; justify-content: space-between; gap: 8px; }
.log { list-style: none; }
.log button { display: flex; gap: 7px; width: 100%; padding: 1px 2px; border: 0; border-radius: 4px; background: none; text-align: left; white-space: normal; }
.log button:hover { background: var(--sunken); }
.log time { flex: none; color: var(--muted); }
.log i { font-style: normal; color: var(--muted); }
.log small { font-size: inherit; white-space: pre-line; }
.log li + li { border-top: 1px solid var(--sunken); }
[data-kind=pose] b { color: var(--accent); }
[data-kind=refusal] b { color: var(--danger); }
.log .older { justify-content: center; padding: 6px; color: var(--accent); }
.controls output { position: sticky; bottom: -8px; grid-column: 1 / -1; padding: 4px 8px; border-radius: 7px; background: var(--soft); }
.controls output:empty { padding: 0; }
.controls label { display: grid; grid-template-columns: 60px minmax(0, 1fr); align-items: center; }

@container (min-width: 880px) {
  .contents { grid-template: "bar bar" auto "charts preview" auto "charts side" minmax(0, 1fr) / minmax(0, 1fr) clamp(260px, 24%, 340px); }
  .preview { flex-direction: row; gap: 16px; padding: 18px 10px 8px 18px; border-top: 0; }
  .preview, .side { border-left: 1px solid var(--line); }
  .why, .controls { grid-template-columns: minmax(0, 1fr); }
}
`;
