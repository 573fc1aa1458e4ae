#!/usr/bin/env bash
# `craps web` finds the page beside an installed program, and hands it to a stand-in for xdg-open.
set -euo pipefail
prefix=$(realpath "$(mktemp -d)")
trap 'rm -rf "$prefix"' EXIT
mkdir -p "$prefix/my usr/"{bin,share/craps/web} "$prefix/tools"
program="$prefix/my usr/bin/craps" page="$prefix/my usr/share/craps/web/index.html"
cp "$CRAPS" "$program"
unset DISPLAY WAYLAND_DISPLAY

status=0
said=$("$program" web 2>&1) || status=$?
[[ $status == 1 && $said == *'scripts/web --build'* ]]

: >"$page"
[[ $("$program" web 2>"$prefix/said") == "$page" ]]
grep -q '^Open this file' "$prefix/said"
[[ $("$program" web 2>&1 >/dev/full) == *'cannot write the output'* ]]

mkfifo "$prefix/opened"
printf '#!/bin/sh\necho "$*" >"%s"\n' "$prefix/opened" >"$prefix/tools/xdg-open"
chmod +x "$prefix/tools/xdg-open"
DISPLAY=none PATH=$prefix/tools "$program" web
[[ $(timeout 60 cat "$prefix/opened") == "$page" ]]
