#!/bin/sh
# Chromium chooses its display before any of Panelwright's code runs, so its switches are given here.
program="$(dirname "$(readlink -f "$0")")/panelwright-bin"
switches=

[ -n "$PANELWRIGHT_DEBUG" ] || switches=--log-level=3
# Chromium refuses to start its sandbox as root.
[ "$(id -u)" != 0 ] || switches="$switches --no-sandbox"
if [ "$1" = --no-sandbox ]; then
  switches="$switches $1"
  shift
fi

case "${1-.}" in
  *.*)
    if [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then
      echo 'panelwright: there is no display to open a window on. See panelwright --help.' >&2
      exit 1
    fi
    ;;
  *) switches="$switches --ozone-platform=headless --disable-gpu" ;;
esac

exec "$program" $switches -- "$@"
