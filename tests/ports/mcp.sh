#!/bin/sh
# mcp.sh COMMAND...: each must answer a tool on its standard output.
set -eu
for command in "$@"; do
    answer=$(echo '{"jsonrpc":"2.0","id":1,"method":"ping"}' | $command stub --headless --mcp) ||
        { echo "$command ended with status $?."; exit 1; }
    [ "$answer" = '{"jsonrpc":"2.0","id":1,"result":{}}' ] || { echo "$command answered: $answer"; exit 1; }
done
