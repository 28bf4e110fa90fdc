#!/bin/bash
# Make a disk with the last commit installed on Debian, for deploy/vm/machine.py to boot. Needs
# root, mmdebstrap and a network.
#
# Usage: sudo deploy/vm/build.sh FOLDER [COMMIT [SUITE]]
set -euo pipefail

SOURCE=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
folder=$1 commit=${2:-HEAD} suite=${3:-trixie}

mkdir -p "$folder"
cd "$folder"
work=$(mktemp -d -p "$PWD")
trap 'rm -rf --one-file-system "$work"' EXIT

git -C "$SOURCE" archive --prefix checkout/ "$commit" >"$work/checkout.tar"
[[ -e key ]] || ssh-keygen -q -t ed25519 -N '' -C '' -f key

# Raspberry Pi OS Lite has these too. python3-packaging is there because it gets in setuptools' way.
packages=linux-image-amd64,systemd-sysv,systemd-timesyncd,libpam-systemd,dbus,openssh-server,sudo
packages+=,ca-certificates,tzdata,iproute2,procps,python3-packaging
packages+=,network-manager,wpasupplicant,wireless-regdb,iw,kmod
# These play a router and a phone.
packages+=,hostapd,udhcpc,curl

# The hooks are given the root as $1, so it must not be expanded here.
# shellcheck disable=SC2016
unshare --mount --pid --fork --kill-child --mount-proc mmdebstrap --variant=apt --include="$packages" \
    --dpkgopt=force-unsafe-io \
    --customize-hook="tar-in $work/checkout.tar /" \
    --customize-hook="upload key.pub /key.pub" \
    --customize-hook="upload /etc/ssl/certs/ca-certificates.crt /etc/host-certificates.crt" \
    --customize-hook="copy-in $(echo "$SOURCE"/deploy/vm/{prepare.sh,sitecustomize.py,radios.sh}) /" \
    --customize-hook='chroot "$1" env -i PATH=/usr/sbin:/usr/bin bash /prepare.sh' \
    "$suite" "$work/root" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}

# QEMU answers the guest's name look-ups at this address.
echo "nameserver 10.0.2.3" >"$work/root/etc/resolv.conf"
echo table >"$work/root/etc/hostname"
cp -L "$work/root"/{vmlinuz,initrd.img} .
mkfs.ext4 -q -d "$work/root" "$work/disk.img" 6G
qemu-img convert -O qcow2 "$work/disk.img" disk.qcow2
