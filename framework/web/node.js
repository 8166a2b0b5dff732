// Runs before a program under node. Emscripten makes up an environment, and this passes on the real one.
Module['preRun'] = [() => Object.assign(ENV, process.env, {_: process.argv[1]})];
