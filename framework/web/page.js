// The page's side of framework/platform/browser.h, and the start of the program.
// pack.js joins this folder's scripts into one, so they share their names.
'use strict';

const byId = (id) => document.getElementById(id);
const canvas = byId('canvas');
/** The program's Emscripten module. Its FS is a file system in memory. */
const program = {canvas};
/** What the program has yet to hear of. */
const events = [];

program.page = {
  takeEvents: () => events.splice(0),
  isTouched: () => isTouched,
  showControls: (lines) => showControls(lines),
  setTyping: (word) => setTyping(word === 'on'),
  keepKeys: (names) => { keptKeys = names.split(' ').filter(Boolean); },
  enterFullscreen: () => setFullscreen(true),
  leaveFullscreen: () => setFullscreen(false),
  chooseFile: () => chooseFile(),
  download: (path) => download(path),
  showNotices() {
    byId('notices-text').textContent = byId('notices-source').textContent;
    byId('notices').showModal();
  },
  /** Each game has an address, so that it can be linked to, and Back leaves it. */
  showAddress(game) {
    const address = new URL(location);
    game ? address.searchParams.set('game', game) : address.searchParams.delete('game');
    try {
      history.pushState(null, '', address);
    } catch {
      // A sandboxed frame may not change its address.
    }
  },
};
addEventListener('popstate', () => location.reload());

/** The compressed pieces of each file that the page carries, by its path. */
const pieces = new Map();

/** The page calls this as each piece arrives. */
function receive(path, base64, fractionLoaded) {
  if (!pieces.has(path)) pieces.set(path, []);
  pieces.get(path).push(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  byId('progress').value = fractionLoaded;
}

async function unpack(path) {
  const stream = new Blob(pieces.get(path)).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** ?game=racer&seed=7 is the command line "--seed 7 racer". */
function commandLine() {
  const query = new URLSearchParams(location.search);
  const flags = ['seed', 'view'].flatMap((name) => query.get(name) ? [`--${name}`, query.get(name)] : []);
  return query.get('game') ? [...flags, '--', query.get('game')] : flags;
}

function whatTheBrowserLacks() {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) {
    return 'It needs WebGL 2, which this browser does not offer. Turn on graphics acceleration in ' +
        'the browser\'s settings, or try a recent Chrome, Edge, Firefox or Safari.';
  }
  if (!window.WebAssembly?.Exception || !window.DecompressionStream)
    return 'This browser is too old. Update it, or try a recent Chrome, Edge, Firefox or Safari.';
  return '';
}

async function start(name) {
  const lack = whatTheBrowserLacks();
  if (lack) return showProblem('This game cannot run here', lack, {canClose: false});

  try {
    navigator.getGamepads();
  } catch {
    // A page that shows the game in a frame may forbid gamepads, and SDL cannot start without asking.
    navigator.getGamepads = () => [];
  }

  const files = new Map();
  for (const path of pieces.keys()) files.set(path, await unpack(path));
  pieces.clear();
  Object.assign(program, {
    thisProgram: `/game/${name}`,
    noInitialRun: true,
    wasmBinary: files.get('program.wasm'),
    print: noteLine,
    printErr: noteLine,
    preRun: [() => {
      files.delete('program.wasm');
      for (const [path, bytes] of files) writeFile(`/game/${path}`, bytes);
      restoreOwnFiles();
    }],
  });
  try {
    await startProgram(program);
    program.callMain(commandLine());
  } catch (error) {
    reportCrash(error);
  }
  byId('loading').remove();
}
