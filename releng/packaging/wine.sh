# shellcheck shell=sh
# Runs Windows programs on Linux, in a Windows of their own that is thrown away afterwards.

missing_for_wine() {
  have wine || echo wine wine64
}

# Usage: start_wine FOLDER
start_wine() {
  # Wine would offer to fetch Mono and Gecko, and put entries in the user's own menu.
  export WINEPREFIX="$1" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  mkdir -p "$1"
  env -u DISPLAY -u WAYLAND_DISPLAY wineboot --init >/dev/null 2>&1
  wine winecfg -v win10
  # A desktop that began with no display could open no window.
  stop_wine
  # Without this, Wine would start and stop around every program.
  wineserver --persistent
  # The first program starts Windows' services, which would hold a pipe of its output open for good.
  wine cmd /c exit >/dev/null 2>&1 </dev/null
}

# Ends the programs of this Windows, and of no other.
stop_wine() {
  wineserver --kill || true
  wineserver --wait
}
