// The on-screen stick and buttons. framework/ui/touchcontrols.h says what they are to be.

let isTouched = matchMedia('(pointer: coarse)').matches;
addEventListener('pointerdown', (event) => { isTouched = event.pointerType === 'touch'; }, true);
addEventListener('keydown', () => {
  if (isTyping) return; // a phone's own keyboard sends keys too
  isTouched = false;
  showControls('');
}, true);

let shownLines = '';
const heldCodes = new Set();

function hold(code, down) {
  if (code === 0 || heldCodes.has(code) === down) return;
  down ? heldCodes.add(code) : heldCodes.delete(code);
  events.push({kind: down ? 'down' : 'up', code});
}

function addElement(parent, className) {
  return parent.appendChild(Object.assign(document.createElement('div'), {className}));
}

/** Calls `follow` with each event of a finger that lands on the element, and with null when it lifts. */
function followFinger(element, follow) {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && follow(event);
  element.onpointerup = element.onpointercancel = () => follow(null);
  element.oncontextmenu = (event) => event.preventDefault();
  // Or else, when a control goes away under the finger, the browser clicks on the game behind it.
  element.addEventListener('touchstart', (event) => event.preventDefault());
}

function addStick(parent, [left, right, up, down]) {
  const pushed = 0.35; // of the way to the rim
  const stick = addElement(parent, 'stick');
  const knob = addElement(stick, 'knob');
  followFinger(stick, (finger) => {
    const box = stick.getBoundingClientRect();
    let x = finger ? 2 * (finger.clientX - box.x) / box.width - 1 : 0;
    let y = finger ? 2 * (finger.clientY - box.y) / box.height - 1 : 0;
    const beyondRim = Math.max(1, Math.hypot(x, y));
    x /= beyondRim;
    y /= beyondRim;
    knob.style.translate = `${70 * x}% ${70 * y}%`;
    hold(left, x < -pushed);
    hold(right, x > pushed);
    hold(up, y < -pushed);
    hold(down, y > pushed);
  });
}

function addButton(parent, code, label) {
  const button = Object.assign(addElement(parent, 'button'), {textContent: label, role: 'button'});
  followFinger(button, (finger) => hold(code, button.classList.toggle('held', finger !== null)));
}

function showControls(lines) {
  if (lines === shownLines) return;
  shownLines = lines;
  for (const code of heldCodes) hold(code, false);
  const controls = byId('controls');
  controls.replaceChildren();
  const rows = lines.split('\n').map((line) => line.split(' '));
  for (const [kind, ...codes] of rows) if (kind === 'stick') addStick(controls, codes.map(Number));
  const buttons = addElement(controls, 'buttons');
  for (const [kind, code, ...words] of rows) if (kind === 'button') addButton(buttons, Number(code), words.join(' '));
}
