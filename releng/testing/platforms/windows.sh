# shellcheck shell=sh disable=SC2154 # releng/platform-test sets the variables.
# The Windows installer, image and archive under Wine, which is not Windows.
. "$root/releng/packaging/wine.sh"

entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MinesweeperWorkbench'

missing_for_part() {
  missing_for_wine
  have unzip || echo unzip
}

end_part() {
  [ ! -d "$scratch/wine" ] || stop_wine
}

open_window() {
  wine "$folder/Minesweeper Workbench.exe" "$@"
}

# Under Wine, Java can write to a pipe but not to every terminal.
run_command() {
  wine "$folder/minesweeper.exe" "$@" 2>&1 </dev/null | cat
}

registered() {
  wine reg query "$@" >/dev/null 2>&1
}

# The uninstaller goes on in a copy of itself, and takes the entry away last.
uninstall() {
  wine "$folder/Uninstall Minesweeper.exe" /S
  await_that "the game to be removed" sh -c "! wine reg query '$entry'"
}

check_class_archive() {
  _JAVA_OPTIONS=-Xlog:class+load run_command --version | grep -aq 'launcher.Main source: shared objects file' ||
    fail "the game's classes do not come from the class archive in $folder"
}

# Usage: dismiss_box TITLE   waits for a message box, and closes it
dismiss_box() {
  await_that "a message box" xdotool search --onlyvisible --name "^$1\$" windowactivate --sync
  xdotool sleep 1 key Return
}

test_installing() {
  wine reg add 'HKCU\Software\Classes\.rmv' /d AnotherPlayer /f >/dev/null
  wine "$installer" /S || fail "the installer failed"
  [ -f "$menu/Minesweeper Workbench.lnk" ] || fail "there is no entry in the Start menu"
  registered "$entry" /v UninstallString || fail "there is no entry under installed programs"
  wine reg query 'HKCU\Software\Classes\.avf' /ve | grep -q Minesweeper.Replay || fail ".avf is not registered"
  check_class_archive
  passed "installed silently, with a class archive that is used"

  # Neither the name nor the messages fit this Windows' code page.
  play_across_a_restart "$data" "扫雷 board.txt"
  echo nonsense >"坏.avf"
  run_command stats "坏.avf" | grep -q "坏.avf" || fail "a message lost the letters of a file's name"
  open_window play "坏.avf" >/dev/null 2>&1 &
  dismiss_box "Minesweeper Workbench"
  ! wait $! || fail "a bad file was opened"
  passed "a bad file gets a message box"
}

test_upgrading() {
  launch
  wine "$installer" /S && status=0 || status=$?
  [ "$status" = 3 ] || fail "the installer answered $status while the game was running"
  quit "$data"
  echo mine >"$folder/app/mine.txt"
  echo old >"$folder/app/cache/old"
  wine "$installer" /S || fail "the upgrade failed"
  [ ! -e "$folder/app/cache/old" ] || fail "the upgrade did not remove the earlier version"
  check_class_archive
  passed "waited for the game to close, and upgraded in place"
}

test_removing() {
  uninstall
  [ "$(find "$folder" -type f)" = "$folder/app/mine.txt" ] || fail "the removal left more or less than the player's file"
  [ -s "$data/games.db" ] || fail "the games went with the program"
  [ ! -e "$menu/Minesweeper Workbench.lnk" ] || fail "the entry in the Start menu stayed"
  ! registered 'HKCU\Software\Classes\.avf' || fail ".avf stayed registered"
  wine reg query 'HKCU\Software\Classes\.rmv' /ve | grep -q AnotherPlayer || fail "another program lost its file type"
  echo theirs >"$folder/minesweeper.exe"
  ! wine "$installer" /S || fail "the installer replaced another program's file"
  passed "removed only what it had installed"
}

test_odd_folders() {
  # NSIS takes the rest of the line for the folder, and no quotation marks.
  wine "$installer" /S '/D=C:\张三' '的\Minesweeper'
  folder="$WINEPREFIX/drive_c/张三 的/Minesweeper"
  # To Wine, this folder is \\server\share.
  mkdir -p share "$WINEPREFIX/dosdevices/unc/server"
  ln -s "$scratch/share" "$WINEPREFIX/dosdevices/unc/server/share"
  (export MINESWEEPER_HOME='\\server\share\my games' && play_across_a_restart "share/my games")
  uninstall
  passed "ran from a folder with a space and Chinese, with its data on a network share"
}

test_zips() {
  unzip -q "$(archive_for windows-x86_64 -with-java)" -d image
  folder=image/minesweeper
  run_command history --json | grep -q '"result":"won"' || fail "the image does not show the win"
  unzip -q "$(archive_for windows-x86_64)"
  JAVA_HOME=$(winepath --windows $folder/runtime) wine cmd /c call 'minesweeper\minesweeper.cmd' history --json 2>&1 |
    grep -q '"result":"won"' || fail "minesweeper.cmd does not show the win"
  mkdir -p old/bin
  cp $folder/runtime/bin/java.exe old/bin
  echo 'JAVA_VERSION="1.8.0_452"' >old/release
  JAVA_HOME=$(winepath --windows old) wine cmd /c call 'minesweeper\minesweeper.cmd' >/dev/null 2>&1 &
  dismiss_box "Minesweeper Workbench"
  ! wait $! || fail "minesweeper.cmd took Java 8"
  passed "the image and the archive run, and Java 8 gets a message box"
}

test_part() {
  need "$installer"
  start_wine "$scratch/wine"
  profile=$WINEPREFIX/drive_c/users/$(id -un)/AppData
  folder=$profile/Local/Programs/Minesweeper
  data=$profile/Roaming/Minesweeper
  menu="$profile/Roaming/Microsoft/Windows/Start Menu/Programs"
  test_installing
  test_upgrading
  test_removing
  test_odd_folders
  test_zips
}
