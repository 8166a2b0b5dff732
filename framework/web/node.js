// Runs before a program under node. Emscripten makes up an environment, and this passes on the real one.
Module['preRun'] = [() => Object.assign(ENV, process.env, {_: process.argv[1]})];

// Sends standard output to standard error, and gives a new descriptor for the real one.
Module['takeOverStandardOutput'] = () => {
    const fd = FS.nextfd(3);
    FS.streams[fd] = {...FS.streams[1], fd};
    FS.streams[1].nfd = 2;
    // Two streams now share standard error, and closing it twice at the end would be an error.
    const close = FS.close;
    FS.close = stream => stream.nfd === 2 ? FS.closeStream(stream.fd) : close(stream);
    return fd;
};
