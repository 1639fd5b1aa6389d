#!/bin/sh
# Puts this copy of Panelwright in your applications menu, and opens .panels files with it.
set -eu
here="$(dirname "$(readlink -f "$0")")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
mkdir -p "$data/applications" "$data/mime/packages"

cat > "$data/mime/packages/panelwright.xml" <<END
<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-panelwright">
    <comment>Panelwright project</comment>
    <glob pattern="*.panels"/>
  </mime-type>
</mime-info>
END

cat > "$data/applications/panelwright.desktop" <<END
[Desktop Entry]
Type=Application
Name=Panelwright
Comment=Draw a story as a storyboard
Exec="$here/panelwright" %F
Icon=$here/resources/icon.png
Categories=Graphics;
MimeType=application/x-panelwright;
StartupWMClass=panelwright
END

update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo 'Panelwright is now in your applications menu, and opens .panels files.'
