import { COLOUR } from './colours';

export const REPORT_STYLE = `
body:has(#no-punct:checked) .with-punctuation, body:has(#no-punct:not(:checked)) .without-punctuation { display: none; }
h1 { margin-bottom: 0.2rem; }
h2 { font-size: 1.2em; margin: 2.2rem 0 0.3rem; }
nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.2rem 2rem; padding: 0.5rem 0;
  background: ${COLOUR.paper}; border-bottom: 1px solid ${COLOUR.grid}; }
label, summary { cursor: pointer; }
input { margin: 0 0.5em 0 0; vertical-align: -0.1em; accent-color: ${COLOUR.accent}; }
p { max-width: 48rem; margin: 0 0 0.6rem; }
p, th, small, summary, a.save { color: ${COLOUR.muted}; }
.warning { color: ${COLOUR.notice}; }
a.save { margin-left: 0.8em; font-size: 0.8em; }
.flow { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: start; margin-top: 1rem; }
.flow:empty { display: none; }
.charts { gap: 1.2rem; }
.charts .charts { margin: 0; max-width: 100%; }
.figure b { display: block; font-size: 1.5em; font-weight: 600; }
details { margin-top: 0.8rem; }
.table { width: fit-content; max-width: 100%; overflow-x: auto; }
footer { text-align: end; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0 0.2rem 0.9rem; border-bottom: 1px solid ${COLOUR.grid}; text-align: end; vertical-align: top; }
th { font-weight: normal; vertical-align: bottom; }
th.treebank { color: ${COLOUR.ink}; font-weight: 600; border-bottom: none; }
tr > :first-child { padding-left: 0; }
.first { border-left: 1px solid ${COLOUR.grid}; }
tr > :has(+ .first) { padding-right: 0.9rem; }
.text { text-align: start; }
.label { max-width: 14rem; overflow-wrap: break-word; }
.prose { overflow-wrap: anywhere; min-width: 9rem; }
.bar { padding-left: 0.5rem; }
.bar > div { width: 3rem; margin-top: 0.35rem; background: color-mix(in srgb, ${COLOUR.line} 15%, transparent); }
@media (max-width: 45rem) { .bar { padding: 0; } .bar > div { display: none; } }
.bar div div { height: 0.6rem; background: ${COLOUR.line}; }
figure { max-width: 100%; margin: 0; break-inside: avoid; }
figcaption { overflow-wrap: anywhere; }
figcaption small { display: block; }
svg { display: block; }
.area { fill: ${COLOUR.accent}; }
.area:hover, a:hover .area, a:focus-visible .area { fill-opacity: 0.15; }
@media print { nav a, a.save { display: none; } }
`;
