// The look of report.html.
#pragma once

namespace pop {

inline constexpr const char* reportStyle = R"(
:root { color-scheme: light dark; --ink: #1b1d35; --faint: #656a8a; --page: #f4f5fa; --card: #fff;
  --line: #e1e3ef; --accent: #4c5be0; --good: #0f8a63; --bad: #cf3f55; --warn: #a86400; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e9ebfa; --faint: #9aa0c7; --page: #0f1128; --card: #191c3c; --line: #2c3060;
    --accent: #8590ff; --good: #55e0b0; --bad: #ff8293; --warn: #ffc55c; } }
body { font: 16px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--page);
  max-width: 62rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0; font-size: 2.1rem; }
h2 { margin: 0 0 .7rem; font-size: 1.2rem; }
p { margin: .3rem 0; overflow-wrap: anywhere; }
a { color: var(--accent); }
section, .figures div { background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
section { padding: 1.1rem 1.3rem; margin-top: 1rem; }
.faint { color: var(--faint); } .good { color: var(--good); } .bad { color: var(--bad); }
.warn { color: var(--warn); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem; margin-top: 1.2rem; }
.figures div { padding: .8rem 1.3rem; color: var(--faint); }
.figures b { display: block; font-size: 1.9rem; color: var(--ink); }
.figures b.warn { color: var(--warn); }
table { width: 100%; border-collapse: collapse; }
td { padding: .45rem .9rem .45rem 0; border-top: 1px solid var(--line); vertical-align: top; overflow-wrap: anywhere; }
td:first-child { width: 12rem; }
.histogram { display: flex; gap: .4rem; align-items: end; text-align: center; font-size: .85rem; }
.histogram div { flex: 1; }
.histogram i { display: block; min-height: 2px; border-radius: 5px 5px 0 0; background: var(--accent); }
.test { display: flex; gap: 1.2rem; padding: .7rem 0; border-top: 1px solid var(--line); }
.test div { flex: 1; }
.test figure { margin: 0; width: 11rem; font-size: .8rem; color: var(--faint); }
img { max-width: 100%; border-radius: 6px; display: block; }
.bar { height: .55rem; margin: .4rem 0; border-radius: 5px; background: var(--line); }
.bar i { display: block; height: 100%; border-radius: 5px; background: var(--bad); }
details { border-top: 1px solid var(--line); }
summary { display: grid; grid-template-columns: 1fr 5rem 9rem 11rem; gap: .6rem; padding: .4rem 0; cursor: pointer; overflow-wrap: anywhere; }
summary:hover, details:target { background: var(--page); }
pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: .85rem; background: var(--page); padding: .8rem; border-radius: 8px; }
@media (max-width: 40rem) { summary { grid-template-columns: 1fr 5rem; } .test figure { width: 7rem; } }
)";

} // namespace pop
