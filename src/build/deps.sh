#!/bin/sh
# Installs those of the given Debian packages that are missing. Elsewhere it names them.
set -eu

if ! command -v apt-get > /dev/null; then
    echo "Install your system's equivalents of these Debian packages:"
    printf '    %s\n' "$@"
    exit 0
fi

missing=
for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2> /dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
echo "Installing$missing"
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
