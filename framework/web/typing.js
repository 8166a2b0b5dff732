// Typed text. It comes through a hidden field, since only there does a browser work dead keys, input
// methods and a phone's keyboard.

const typingField = byId('typing');
/** The field always starts with this, so that a phone's Backspace has something to delete. */
const typingStart = '\u200b';
/** These come the same way as the text does, so that they stay in order with it. */
const editingCodes = new Map([['Backspace', 0x08], ['Enter', 0x0d]]);
let isTyping = false;
let lastPressCouldType = false;

function setTyping(on) {
  if (on === isTyping) return;
  isTyping = on;
  typingField.value = typingStart;
  typingField.classList.remove('composing');
  (on ? typingField : canvas).focus({preventScroll: true});
}

function sendTypedText() {
  const text = typingField.value;
  if (text === typingStart || !isTyping) return;
  if (text === '') events.push(...['down', 'up'].map((kind) => ({kind, code: editingCodes.get('Backspace')})));
  for (const letter of text.replace(typingStart, '')) events.push({kind: 'text', text: letter});
  typingField.value = typingStart;
}

/** Returns true if the field has dealt with the key. It sees each one before SDL does. */
function routeTypingKey(event) {
  const code = editingCodes.get(event.key);
  if (event.type === 'keydown' && !event.repeat) lastPressCouldType = isTyping;
  if (event.type === 'keyup' && code) hold(code, false);
  if (!isTyping || event.type === 'keyup') return false;

  if (event.type === 'keypress' || event.isComposing || event.keyCode === 229) {
    event.stopImmediatePropagation();
  } else if (event.repeat && !lastPressCouldType) {
    event.preventDefault(); // it was down before there was anything to type, as for running
  } else if (code && !event.altKey) {
    event.preventDefault();
    event.stopImmediatePropagation();
    hold(code, true);
  } else if ([...event.key].length === 1 || event.key === 'Dead') {
    typingField.focus({preventScroll: true});
    event.preventDefault = () => {};
  } else {
    return false;
  }
  return true;
}

typingField.addEventListener('input', (event) => event.isComposing || sendTypedText());
// The field shows only while it holds a word that an input method has not finished.
typingField.addEventListener('compositionstart', () => typingField.classList.add('composing'));
typingField.addEventListener('compositionend', () => {
  typingField.classList.remove('composing');
  sendTypedText();
});
// A phone shows its keyboard only in answer to a finger.
for (const type of ['click', 'touchend'])
  canvas.addEventListener(type, () => isTyping && typingField.focus({preventScroll: true}));
