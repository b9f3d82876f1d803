#!/bin/sh
# deb.sh BUILD VERSION: leaves a Debian package in BUILD. MAINTAINER names who answers for it.
set -eu
umask 022
build=$1
version=$2
maintainer=${MAINTAINER:-The connect4 project}
root=$build/deb/debian/connect4
library=usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)

rm -rf "$build/deb"
"${MAKE:-make}" -s install DESTDIR="$root" PREFIX=/usr LIBDIR="/$library" >/dev/null
# Debian's zsh looks here.
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
strip --strip-unneeded --remove-section=.comment "$root/usr/bin/connect4" "$root/$library/libconnect4.so.$version"
strip --strip-debug --remove-section=.comment --enable-deterministic-archives "$root/$library/libconnect4.a"

mkdir -p "$root/usr/share/doc/connect4" "$root/usr/share/lintian/overrides"
cat >"$root/usr/share/lintian/overrides/connect4" <<END
# Friends join with "ssh MACHINE connect4", and such a command's PATH may lack /usr/games.
connect4: package-section-games-but-contains-no-game
# One package holds the game, the library and its headers, so that it installs from one file.
connect4: package-name-doesnt-match-sonames
connect4: link-to-shared-library-in-wrong-package
END
case $maintainer in *'>') signature=$maintainer ;; *) signature="$maintainer <>" ;; esac
cat >"$root/usr/share/doc/connect4/changelog" <<END
connect4 ($version) unstable; urgency=medium

  * Release $version.

 -- $signature  $(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
find "$root/usr/share/man" "$root/usr/share/doc" -type f -exec gzip -9n {} +

mkdir "$root/DEBIAN"
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
echo "libconnect4 ${version%%.*} connect4 (>= $version)" >"$root/DEBIAN/shlibs"
(cd "$root" && find usr -type f | sort | xargs md5sum) >"$root/DEBIAN/md5sums"
cd "$build/deb"
touch debian/control
# The club's SQL needs a later SQLite than its calls show.
depends=$(dpkg-shlibdeps -O -xlibsqlite3-0 "$root/usr/bin/connect4" "$root/$library/libconnect4.so.$version")
cat >"$root/DEBIAN/control" <<END
Package: connect4
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, libsqlite3-0 (>= 3.37)
Description: Connect Four for the terminal
 Five rule sets, rated bots, an exact solver, a coach, play between two logins,
 and a club for a shared machine. Includes libconnect4 and its headers.
END
dpkg-deb --root-owner-group --build "$root" "$build"
