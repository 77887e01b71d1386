# shellcheck shell=sh
# What the scripts of this folder share. All messages go to standard error, so that the
# program's own output can be piped.

top=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

# shellcheck disable=SC2034 # for the scripts that read this one
build_packages="gcc libc6-dev meson ninja-build pkg-config gettext libglib2.0-dev libyaml-dev
  libpng-dev libgtk-4-dev libadwaita-1-dev libepoxy-dev libplplot-dev plplot-driver-cairo
  libavcodec-dev libavformat-dev libavutil-dev libswscale-dev adwaita-icon-theme librsvg2-common
  fonts-dejavu-core libgl1-mesa-dri libgl1 libegl1 libgles2 libmanette-0.2-dev libassimp-dev
  libmeshoptimizer-dev libstb-dev libwebp-dev libpulse-dev libimagequant-dev libgsl-dev"
# shellcheck disable=SC2034
display_packages="xvfb xauth"
# shellcheck disable=SC2034
test_packages="libjson-glib-dev xdotool locales desktop-file-utils appstream libumockdev-dev
  umockdev pulseaudio poppler-utils parallel python3-numpy shared-mime-info libglib2.0-bin
  groff-base libmujoco-dev weston"
python=$top/_build/python/bin/python

say() {
  printf '%s\n' "$*" >&2
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

name_dependencies() {
  say "Liftscope needs a C compiler, Meson, gettext and the development files of GLib 2.74, libyaml,"
  say "libpng, GSL, Assimp 5.2, meshoptimizer, stb, libwebp, GTK 4.8, libadwaita 1.2, libepoxy,"
  say "libmanette 0.2, PLplot 5.15 with its Cairo driver, libpulse, libimagequant, and FFmpeg."
  say "MP4 needs an FFmpeg with x264."
  say "On Debian 12, Ubuntu 24.04 and later, the packages are:"
  # shellcheck disable=SC2086 # one line of words
  say " " $wanted
}

# Installs those of the listed Debian packages that are missing. Other systems are left alone: if
# something is missing there, the build fails and names it.
install_packages() {
  wanted=$1
  command -v apt-get >/dev/null 2>&1 && command -v dpkg-query >/dev/null 2>&1 || return 0
  set --
  for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      set -- "$@" "$package"
  done
  [ $# -gt 0 ] || return 0

  say "Installing: $*"
  # One unreachable source should not keep packages from coming from the others.
  as_root apt-get -q update >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -q install --yes --no-install-recommends "$@" </dev/null >&2 && return 0
  say "The packages could not be installed. As root, run: apt-get install $*"
  return 1
}

# Debian has no Gymnasium.
install_gymnasium() {
  command -v micromamba >/dev/null || return 0
  "$python" -c 'import gymnasium' 2>/dev/null ||
    micromamba create --quiet --yes --prefix "$top/_build/python" --channel conda-forge \
      python=3.11 'gymnasium>=1.1' mypy >&2
}

# build NAME MESON-OPTION…: builds $targets or else all in _build/NAME, and is quiet unless that fails.
build() {
  directory=$top/_build/$1
  shift
  mkdir -p "$top/_build"
  if [ ! -f "$directory/build.ninja" ]; then
    say "Building in $directory"
    if ! meson setup "$@" "$directory" "$top" >"$directory.log" 2>&1; then
      tail -n 5 "$directory.log" >&2
      name_dependencies
      return 1
    fi
  fi
  # shellcheck disable=SC2086 # a list of words
  ninja -C "$directory" ${targets:-} >"$directory.log" 2>&1 && return 0
  grep -v '^\[' "$directory.log" >&2
  return 1
}
