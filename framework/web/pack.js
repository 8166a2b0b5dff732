// node pack.js NAME TITLE PROGRAM.js ASSETS NOTICES OUTPUT.html
// Writes one page that holds a program and its assets, so that it plays with no server.
'use strict';
const fs = require('fs');
const path = require('path');
const zlib = require('zlib');

const [name, title, program, assets, notices, output] = process.argv.slice(2);
const own = (file) => fs.readFileSync(path.join(__dirname, file), 'utf8');
const asHtml = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const asString = (text) => JSON.stringify(text).replace(/</g, '\\u003c');
/** These would end the script element, or hide its end. */
const inScript = (text) => text.replace(/<(\/script|!--)/gi, '<\\$1');

/** Pairs of a path in the page and the path on this machine. Hidden files are left out. */
function filesUnder(inPage, onDisk) {
  if (!fs.existsSync(onDisk)) return [];
  if (!fs.statSync(onDisk).isDirectory()) return [[inPage, onDisk]];
  return fs.readdirSync(onDisk).filter((entry) => !entry.startsWith('.'))
      .flatMap((entry) => filesUnder(`${inPage}/${entry}`, path.join(onDisk, entry)));
}

/** Each piece is a script of its own, which runs as it arrives, and so moves the progress bar. */
function scriptsFor(files) {
  const pieceBytes = 48 * 1024;
  const pieces = files.flatMap(([inPage, onDisk]) => {
    const bytes = zlib.gzipSync(fs.readFileSync(onDisk), {level: 9});
    return Array.from({length: Math.ceil(bytes.length / pieceBytes)},
        (_, index) => [inPage, bytes.subarray(index * pieceBytes, (index + 1) * pieceBytes)]);
  });
  return pieces.map(([inPage, bytes], index) => {
    const fraction = ((index + 1) / pieces.length).toFixed(3);
    return `<script>receive(${asString(inPage)}, "${bytes.toString('base64')}", ${fraction});</script>`;
  }).join('\n');
}

/** The project's assets/icon.png, or else Popkit's own ship. */
function iconAddress() {
  const [, icon] = filesUnder('', assets).find(([inPage]) => inPage.toLowerCase() === '/icon.png') ?? [];
  if (icon) return `data:image/png;base64,${fs.readFileSync(icon).toString('base64')}`;
  return "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect width='32' height='32' rx='7' fill='%23121634'/%3E%3Cpath d='M16 5l9 21-9-5-9 5z' fill='%2346e2ff'/%3E%3C/svg%3E";
}

const parts = {
  NAME: asString(name),
  TITLE: asHtml(title),
  ICON: iconAddress(),
  STYLE: own('page.css'),
  PAGE: ['page.js', 'messages.js', 'files.js', 'input.js', 'touch.js', 'typing.js'].map(own).join('\n'),
  FILES: scriptsFor([['program.wasm', program.replace(/js$/, 'wasm')], ...filesUnder('assets', assets)]),
  PROGRAM: inScript(fs.readFileSync(program, 'utf8')),
  NOTICES: inScript(fs.readFileSync(notices, 'utf8')),
};
fs.writeFileSync(output, own('page.html').replace(/@([A-Z]+)@/g, (_, part) => parts[part]));
