# shellcheck shell=sh
# A minimal Debian or Ubuntu in a folder, with this machine's package sources, certificates and name servers.

# Usage: make_bare_system FOLDER
make_bare_system() {
  # shellcheck source=/dev/null
  suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
  # shellcheck disable=SC2016 # apt fills in the field.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $suite" "Component: main" | head -n 1)
  [ -n "$mirror" ] || fail "apt knows no source of $suite. Run apt-get update first."
  case $mirror in https:*) tls=--include=ca-certificates ;; *) tls= ;; esac

  mkdir -p "$1/usr/local/share"
  copy_settings "$1" /usr/local/share/ca-certificates
  unshare --mount debootstrap --variant=minbase $tls "$suite" "$1" "$mirror"
  rm -f "$1/etc/apt/sources.list" "$1/etc/resolv.conf"
  copy_settings "$1" /etc/apt/sources.list /etc/apt/sources.list.d /etc/apt/trusted.gpg.d /etc/apt/keyrings \
    /usr/share/keyrings /etc/hosts /etc/resolv.conf
  apt-config dump Acquire >"$1/etc/apt/apt.conf.d/99host"
  # The folder is thrown away afterwards, so nothing needs to reach the disk.
  echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/throwaway"
  inside "$1" root useradd --create-home player
}

# Usage: copy_settings FOLDER PATH...
copy_settings() {
  target=$1
  shift
  for path in "$@"; do
    [ ! -e "$path" ] || cp -RL --parents "$path" "$target"
  done
}

# Usage: inside FOLDER USER [NAME=VALUE...] COMMAND...
# The mounts belong to a namespace of the command's own, so none is left behind, and neither is any process.
inside() {
  folder=$1
  user=$2
  shift 2
  [ "$user" = root ] && home=/root || home=/home/$user
  # shellcheck disable=SC2016 # The inner shell expands these.
  setpriv --pdeathsig KILL unshare --mount --pid --fork --kill-child \
    sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$@"' "$folder" \
    --userspec="$user:$user" "$folder" env -i -C "$home" "HOME=$home" PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    "DISPLAY=${DISPLAY:-}" "$@"
}
