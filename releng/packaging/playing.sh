# shellcheck shell=sh disable=SC2154
# Plays a packaged game from outside. The caller sets $scratch to a folder, $game to the game's process id, and $trace to
# the file that gets its standard error.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Usage: await KIND COUNT   waits until the game has traced more than COUNT lines of a kind
await() {
  deadline=$(($(date +%s) + ${patience:-120}))
  until [ "$(grep -ac "^trace $1" "$trace")" -gt "$2" ]; do
    if ! kill -0 "$game" 2>/dev/null || [ "$(date +%s)" -gt $deadline ]; then
      tail -n 30 "$trace" >&2
      fail "no 'trace $1' came"
    fi
    sleep 0.5
  done
}

# Usage: click X,Y...
click() {
  read -r left top side <<END
$(sed -n 's/^trace board x=\([0-9]*\) y=\([0-9]*\) cell=\([0-9]*\) width=6 .*/\1 \2 \3/p' "$trace" | tail -n 1)
END
  for cell in "$@"; do
    xdotool mousemove $((left + ${cell%,*} * side + side / 2)) $((top + ${cell#*,} * side + side / 2)) click 1
  done
}

start_display() {
  Xvfb -displayfd 3 -screen 0 1366x768x24 3>"$scratch/display" 2>/dev/null &
  display_server=$!
  until [ -s "$scratch/display" ]; do
    kill -0 $display_server
    sleep 0.2
  done
  DISPLAY=:$(cat "$scratch/display")
  export DISPLAY
  openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
  # A window that opens before the window manager never gets the keys.
  until [ -e "$scratch/managed" ]; do
    sleep 0.2
  done
}

# Usage: write_board FILE
write_board() {
  printf '%s\n' 6x4/3 '*.....' '......' '....*.' '..*...' >"$1"
}

begin_board() {
  click 3,0
  await 'position .*1' 0
}

finish_board() {
  click 0,3 5,2 3,3 4,3 5,3
}

# Usage: quit DATA_FOLDER
quit() {
  xdotool key ctrl+q
  wait "$game" || fail "the game did not exit in order"
  game=
  ! grep -a '^trace notice' "$trace" || fail "the game showed a notice"
  ! grep -s . "$1/workspace/.metadata/.log" || fail "the game logged an error"
}
