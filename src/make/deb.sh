#!/bin/sh
# deb.sh BUILD VERSION: leaves a Debian package in BUILD. MAINTAINER names who answers for it.
set -eu
umask 022
build=$1
version=$2
root=$build/deb/debian/connect4
library=usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)

rm -rf "$build/deb"
"${MAKE:-make}" -s install DESTDIR="$root" PREFIX=/usr LIBDIR="/$library" >/dev/null
# Debian's zsh looks here.
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
strip --strip-unneeded "$root/usr/bin/connect4" "$root/$library/libconnect4.so.$version"
find "$root/usr/share/man" -type f -exec gzip -9n {} +

mkdir "$root/DEBIAN"
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
cd "$build/deb"
touch debian/control
depends=$(dpkg-shlibdeps -O "$root/usr/bin/connect4" "$root/$library/libconnect4.so.$version")
cat >"$root/DEBIAN/control" <<END
Package: connect4
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${MAINTAINER:-The connect4 project}
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, libsqlite3-0 (>= 3.38)
Description: Connect Four for the terminal
 Five rule sets, rated bots, an exact solver, a coach, play between two logins,
 and a club for a shared machine. Includes libconnect4 and its headers.
END
dpkg-deb --root-owner-group --build "$root" "$build"
