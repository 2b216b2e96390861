# shellcheck shell=sh disable=SC2154 # releng/platform-test sets the variables.
# The Linux archive under the Weston compositor, which runs inside the X server so that xdotool reaches it.

missing_for_part() {
  have weston || echo weston
  missing_to_play
}

end_part() {
  [ -z "${compositor:-}" ] || kill "$compositor"
}

start_compositor() {
  export XDG_RUNTIME_DIR="$scratch/run"
  mkdir -m 700 "$XDG_RUNTIME_DIR"
  # An animation would swallow keys.
  printf '%s\n' '[shell]' startup-animation=none close-animation=none >weston.ini
  weston --backend=x11-backend.so --use-pixman --width=1366 --height=768 --fullscreen --socket=wayland-test \
    --idle-time=0 --config="$scratch/weston.ini" >weston.log 2>&1 &
  compositor=$!
  await_that "the compositor" test -S "$XDG_RUNTIME_DIR/wayland-test"
}

# With no DISPLAY, GTK cannot fall back to X11.
run_command() {
  env -u DISPLAY WAYLAND_DISPLAY=wayland-test MINESWEEPER_HOME="$scratch/data" minesweeper/minesweeper "$@"
}

open_window() {
  run_command "$@"
}

# A Wayland program is not told where its window is, so cells are reached by keys, from the top left corner.
click() {
  for cell in "$@"; do
    # shellcheck disable=SC2046 # One word for each key.
    xdotool key --delay 30 $(repeat 7 Left) $(repeat 4 Up) $(repeat "${cell%,*}" Right) $(repeat "${cell#*,}" Down) space
  done
}

# Usage: repeat COUNT WORD
repeat() {
  yes "$2" | head -n "$1"
}

test_part() {
  need "$(archive_for linux-x86_64)"
  start_compositor
  tar -xzf "$(archive_for linux-x86_64)"
  play_across_a_restart data
  rm -r minesweeper
  [ -s data/games.db ] || fail "the games went with the program"
}
