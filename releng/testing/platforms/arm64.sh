# shellcheck shell=sh disable=SC2034,SC2154 # releng/platform-test sets and reads the variables.
# The Linux ARM64 archive, with the distribution's Java and GTK for ARM64 under qemu-user.

patience=600

missing_for_part() {
  have qemu-aarch64 || echo qemu-user
}

# apt keeps all of its state in the scratch folder, so this machine's dpkg gains no architecture.
apt_for_arm() {
  apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)" \
    -o "Dir::State::lists=$scratch/apt/lists" -o "Dir::State::status=$scratch/apt/status" \
    -o "Dir::Cache=$scratch/apt/cache" "$@"
}

unpack_arm_system() {
  mkdir -p apt/lists/partial apt/cache/archives/partial system java/bin
  : >apt/status
  apt_for_arm update || true
  apt_for_arm install -y --download-only --no-install-recommends openjdk-17-jre libgtk-3-0 ||
    fail "apt's sources have no Java or GTK for ARM64"
  for package in apt/cache/archives/*.deb; do
    dpkg -x "$package" system
  done
  # Java's settings are links to /etc, which must lead into the unpacked system.
  find system/usr/lib/jvm -lname '/*' | while read -r link; do
    ln -sfn "$scratch/system$(readlink "$link")" "$link"
  done
  printf '#!/bin/sh\nexec qemu-aarch64 -L "%s" "%s/usr/lib/jvm/java-17-openjdk-arm64/bin/java" "$@"\n' \
    "$scratch/system" "$scratch/system" >java/bin/java
  chmod +x java/bin/java
}

run_command() {
  JAVA_HOME=$scratch/java MINESWEEPER_HOME=$scratch/data minesweeper/minesweeper "$@"
}

open_window() {
  run_command "$@"
}

test_part() {
  need "$(archive_for linux-aarch64)"
  unpack_arm_system
  tar -xzf "$(archive_for linux-aarch64)"
  play_across_a_restart data
  rm -r minesweeper
  [ -s data/games.db ] || fail "the games went with the program"
}
