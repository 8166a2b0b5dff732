// Showing what the program prints. An error gets a dialog, and a warning shows for a while.

let waitingLines = [];

function noteLine(line) {
  console.log(line);
  if (waitingLines.push(line) === 1) setTimeout(showWaitingLines);
}

function showWaitingLines() {
  const text = waitingLines.splice(0).join('\n');
  for (const message of text.split(/\n(?=error: |warning: |The game has crashed)/)) {
    if (/^(error: |The game has crashed)/.test(message)) showError(message.replace(/^error: /, ''));
    else if (/^(warning: |The replay )/.test(message)) showToast(message);
  }
}

function showToast(text) {
  const toast = document.createElement('p');
  toast.textContent = text;
  byId('toasts').append(toast);
  if (byId('toasts').children.length > 3) byId('toasts').firstChild.remove();
  setTimeout(() => toast.remove(), 4000 + 40 * text.length);
}

/** A command that replays the run is no use in a page, so the replay itself is offered. */
function showError(message) {
  const [text, replay] = message.split(/\nTo see it again: .* --replay (\S+)/);
  showProblem('The game has stopped', text, {replay});
}

function showProblem(heading, text, {replay = '', canClose = true}) {
  byId('problem-heading').textContent = heading;
  byId('problem-text').textContent = text;
  byId('problem-close').hidden = !canClose;
  byId('problem-replay').hidden = !replay;
  byId('problem-replay').onclick = () => download(replay);
  byId('problem-restart').onclick = () => location.assign(location.pathname);
  document.exitPointerLock?.();
  if (!byId('problem').open) byId('problem').showModal();
}

/** The browser has stopped the program, as it does for a bad pointer or for endless recursion. */
function reportCrash(error) {
  program._popkitReportCrash?.();
  if (waitingLines.length === 0) noteLine('error: It could not go on.');
  waitingLines.splice(1, 0, `The browser said: ${error?.message ?? error}`);
}

addEventListener('error', (event) => {
  // A browser's extensions may have errors of their own.
  if (event.error instanceof WebAssembly.Exception || /wasm/.test(event.error?.stack)) reportCrash(event.error);
});
canvas.addEventListener('webglcontextlost', () => {
  showProblem('The game has stopped', 'The browser has taken its graphics away.', {canClose: false});
});
