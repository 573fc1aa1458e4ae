# shellcheck shell=bash
# For tests that drive the real program in a terminal. Sourcing it makes a scratch home, with `craps`
# on the PATH, and a tmux server of the test's own; both go when the test ends.
set -euo pipefail

scratch=$(mktemp -d)
ln -s "$CRAPS" "$scratch/craps"
export HOME=$scratch PATH=$scratch:$PATH LC_ALL=C.UTF-8
unset XDG_DATA_HOME NO_COLOR TMUX
cd "$scratch"

terminal() { tmux -u -f /dev/null -S "$scratch/tmux$servers" "$@"; }
servers=0
close_terminal() { terminal kill-server 2>/dev/null || true; }
# A shell that is hung up on may still be writing its history.
remove_scratch() { rm -rf "$scratch" 2>/dev/null || { sleep 2 && rm -rf "$scratch"; }; }
trap 'close_terminal; remove_scratch' EXIT

# open_terminal COLUMNS ROWS: a new terminal with a shell in it, in place of the last.
open_terminal() {
    close_terminal
    servers=$((servers + 1))
    terminal new-session -d -x "$1" -y "$2" "PS1='$ ' bash --norc"
    expect '$'
}

screen() { terminal capture-pane -p; }
keys() { terminal send-keys "$@"; }
enter() { keys -l -- "$1" && keys Enter; }

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $1" >&2
    screen >&2
    exit 1
}

# eventually WHAT COMMAND...: waits for the command to succeed, for PATIENCE seconds at most.
eventually() {
    local what=$1 deadline=$((SECONDS + ${PATIENCE:-60}))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.05
    done
}

shows() { [[ $(screen) == *"$1"* ]]; }
lacks() { ! shows "$1"; }
expect() { eventually "the screen does not show '$1'" shows "$1"; }
expect_gone() { eventually "the screen still shows '$1'" lacks "$1"; }
