// Sharing the keyboard, the pointer and the screen with the browser.

/** The function keys that the game has kept for itself. */
let keptKeys = [];

function isBrowsersKey(event) {
  if (keptKeys.includes(event.code)) return false;
  const isMove = /^(Arrow|Home|End|Insert|Delete|Page)/.test(event.code);
  return /^F\d+$/.test(event.code) || event.metaKey || (event.ctrlKey && !isMove);
}

// SDL hears each key after this, and would keep them all from the browser.
for (const type of ['keydown', 'keyup', 'keypress']) {
  addEventListener(type, (event) => {
    if (document.querySelector('dialog[open]') && type !== 'keyup') return event.stopImmediatePropagation();
    if (routeTypingKey(event)) return;
    if (isBrowsersKey(event)) event.preventDefault = () => {};
    else if (event.altKey) event.preventDefault();
  }, true);
}

// A browser allows sound only once the player has done something.
for (const type of ['keydown', 'pointerup', 'touchend'])
  addEventListener(type, () => program.SDL2?.audioContext?.resume(), true);

// In a frame, as on itch.io, the keys come only once it has the focus.
canvas.addEventListener('pointerdown', () => canvas.focus());
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

// A browser may refuse the pointer, such as just after Escape. SDL asks again at the next click.
const requestPointerLock = canvas.requestPointerLock?.bind(canvas);
canvas.requestPointerLock = () => requestPointerLock?.()?.catch(() => {});
document.addEventListener('pointerlockchange', () => {
  if (!document.pointerLockElement) events.push({kind: 'pointerFreed'});
});

async function setFullscreen(on) {
  try {
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    events.push({kind: 'fullscreenLeft'});
    showToast('This browser will not let the page fill the screen.');
  }
}

// SDL would take the change for its own canvas's, and stop following the page's size.
addEventListener('fullscreenchange', (event) => {
  event.stopImmediatePropagation();
  if (!document.fullscreenElement) events.push({kind: 'fullscreenLeft'});
}, true);
