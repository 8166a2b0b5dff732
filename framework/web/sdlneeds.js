// SDL's sound calls these parts of Emscripten from its own JavaScript, where the linker cannot see it.
DEFAULT_LIBRARY_FUNCS_TO_INCLUDE.push('$autoResumeAudioContext', '$dynCall');
