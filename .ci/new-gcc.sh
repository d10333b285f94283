#!/usr/bin/env bash
# Unpacks the cross compilers of Debian 13 (GCC 14) into the folder $1, and leaves the system as it is.
# They need a newer C library than the system may have, so each runs under the loader that came with it.
set -euo pipefail
root=$(realpath -m "$1")
[ ! -e "$root/complete" ] || exit 0
mkdir -p "$root"/apt/lists/partial
cd "$root/apt"

release=$(. /etc/os-release && echo "$VERSION_CODENAME")
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $release" | sed -n 1p)
echo "deb $mirror trixie main" >sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o Dir::Cache=/dev/null -o APT::Sandbox::User=root)
"${apt[@]}" update
triples=(arm-none-eabi riscv64-unknown-elf)
packages=(libc6 libgcc-s1 libgmp10 libisl23 libmpc3 libmpfr6 libstdc++6 libzstd1 zlib1g
    "${triples[@]/#/gcc-}" "${triples[@]/#/binutils-}")
"${apt[@]}" download "${packages[@]/%//trixie}"
for package in *.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x -C "$root" --exclude='*.a' --exclude=cc1plus --exclude=./usr/share
done
cd "$root"
rm -r apt

loader=$(echo "$root"/usr/lib/*-linux-gnu/ld-linux*.so.*)
for triple in "${triples[@]}"; do
    for tool in "$root/usr/bin/$triple"-{gcc,ld} "$root/usr/lib/$triple"/bin/{as,ld} \
        "$root"/usr/lib/gcc/"$triple"/*/{cc1,lto1,collect2,lto-wrapper}; do
        real=$(realpath "$tool")
        if [ ! -e "$real.real" ]; then
            mv "$real" "$real.real"
            printf '#!/bin/sh\nexec "%s" --library-path "%s" --argv0 "$0" "%s" "$@"\n' \
                "$loader" "$(dirname "$loader")" "$real.real" >"$real"
            chmod +x "$real"
        fi
    done
done
touch complete
