// The program's files are only in memory. This moves them to and from the browser.

/** The player's key bindings and stored values are in these, and are kept in localStorage. */
const ownFolders = ['/home/web_user/.config/popkit', '/home/web_user/.local/share/popkit'];
const isOwnFile = (path) => ownFolders.some((folder) => path.startsWith(`${folder}/`));
/** What each own file held when it was last kept or restored, so that only a change is written. */
const keptText = new Map();

function writeFile(path, contents) {
  program.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  program.FS.writeFile(path, contents);
}

function filesUnder(path) {
  const {FS} = program;
  const {exists, object} = FS.analyzePath(path);
  if (!exists) return [];
  if (!FS.isDir(object.mode)) return [path];
  return FS.readdir(path).filter((name) => !/^\.\.?$/.test(name)).flatMap((name) => filesUnder(`${path}/${name}`));
}

function restoreOwnFile(path) {
  const text = path && isOwnFile(path) ? localStorage.getItem(path) : null;
  if (text === null) return;
  keptText.set(path, text);
  writeFile(path, text);
}

function keepOwnFiles() {
  for (const path of ownFolders.flatMap(filesUnder).filter((path) => /\.(json|txt)$/.test(path))) {
    const text = program.FS.readFile(path, {encoding: 'utf8'});
    if (text === keptText.get(path)) continue;
    keptText.set(path, text);
    try {
      localStorage.setItem(path, text);
    } catch {
      showToast('This browser lets the page store nothing, so scores and keys last until it is closed.');
    }
  }
}

function restoreOwnFiles() {
  try {
    Object.keys(localStorage).forEach(restoreOwnFile);
  } catch {
    // There is no storage, which keepOwnFiles reports if it comes to matter.
  }
  addEventListener('storage', (change) => restoreOwnFile(change.key)); // from another tab
  addEventListener('pagehide', keepOwnFiles);
  setInterval(keepOwnFiles, 1000);
}

function download(path) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([program.FS.readFile(path)]));
  link.download = path.split('/').pop();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** Of a model and its pictures, dropped together, the model is the one that is opened. */
async function openFiles(files) {
  const mostMegabytes = 512;
  if (!program.FS || files.length === 0) return;
  for (const file of files) {
    if (file.size > mostMegabytes << 20) return showToast(`${file.name} is over ${mostMegabytes} MB.`);
    try {
      writeFile(`/dropped/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    } catch {
      return showToast(`${file.name} could not be read. If it is a folder, drop the files that are in it.`);
    }
  }
  const main = files.find((file) => /\.(obj|gltf|glb|md2)$/i.test(file.name)) ?? files[0];
  events.push({kind: 'file', path: `/dropped/${main.name}`});
}

function chooseFile() {
  const chooser = document.createElement('input');
  Object.assign(chooser, {type: 'file', multiple: true, onchange: () => openFiles([...chooser.files])});
  chooser.click();
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
});
