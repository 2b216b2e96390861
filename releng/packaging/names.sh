# shellcheck shell=sh disable=SC2034,SC2154
# Where the packages are written, and what they are called. The caller sets $root to the checkout.

out=$root/releng/target
version=$(sed -n 's|^  <version>\([0-9.]*\).*|\1|p' "$root/pom.xml")

case $(uname) in
  Linux) this_system=linux ;;
  Darwin) this_system=macos ;;
  *) this_system=windows ;;
esac
this_platform=$this_system-$(uname -m | sed s/arm64/aarch64/)

# Usage: archive_for PLATFORM [SUFFIX]
archive_for() {
  case $1 in
    windows-*) echo "$out/minesweeper-$version-$1${2:-}.zip" ;;
    *) echo "$out/minesweeper-$version-$1${2:-}.tar.gz" ;;
  esac
}

image_archive=$(archive_for "$this_platform" -with-java)
installer=$out/minesweeper-$version-windows-x86_64-setup.exe
deb=
if [ $this_system = linux ] && [ -f /etc/debian_version ]; then
  deb=$out/minesweeper_${version}_$(dpkg --print-architecture).deb
fi
