#!/bin/sh
# Runs a command on an X server of its own, and gives its status: xvfb.sh 800x600 COMMAND...
# Further options for the server may follow the size, as in '800x600 -dpi 192'.
#
# Without -noreset, the server starts afresh whenever its last client leaves. It then forgets its
# keyboard layout, and it signals xvfb-run, which may give 5 in place of the command's status.
size=${1%% *}
options=${1#"$size"}
shift
exec xvfb-run -a -s "-noreset -screen 0 ${size}x24$options" "$@"
