#!/bin/sh
:; # Tiled's commands run this, with sh or with Windows' cmd, which skips lines like this one.
:; exec "$(dirname "$0")/../.venv/bin/truescroll" "$@"
@"%~dp0..\.venv\Scripts\truescroll.exe" %*
