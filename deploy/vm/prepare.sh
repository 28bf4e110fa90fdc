#!/bin/bash
# build.sh runs this inside the new root. It leaves a system like a freshly flashed Pi, on which
# the user ann has run the installer.
set -euo pipefail

if [[ $0 != /prepare.sh ]]; then
    echo "This changes the system that it runs on. Use deploy/vm/build.sh." >&2
    exit 2
fi

useradd --create-home --shell /bin/bash ann
echo "ann ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/ann
install -D -m 644 /key.pub /home/ann/.ssh/authorized_keys
mv /checkout /home/ann
chown -R ann: /home/ann

echo "/dev/vda / ext4 defaults 0 1" >/etc/fstab
echo "127.0.0.1 localhost table" >/etc/hosts
cat >/etc/systemd/network/wired.network <<'END'
[Match]
Type=ether
[Network]
Address=10.0.2.15/24
Gateway=10.0.2.2
IPv6AcceptRA=no
END
systemctl --quiet enable systemd-networkd
systemctl --quiet mask systemd-networkd-wait-online apt-daily.timer apt-daily-upgrade.timer
printf '[keyfile]\nunmanaged-devices=type:ethernet\n' >/etc/NetworkManager/conf.d/wired.conf
systemctl --quiet mask NetworkManager-wait-online hostapd
install /radios.sh /usr/local/bin/radios

# Raspberry Pi OS keeps its log in memory, and has Wi-Fi off until a country is chosen.
install -D -m 644 /dev/stdin /usr/lib/systemd/journald.conf.d/40-rpi-volatile-storage.conf <<'END'
[Journal]
Storage=volatile
END
printf '[main]\nWirelessEnabled=false\n' >/var/lib/NetworkManager/NetworkManager.state

# Network time is on, but has no server to ask. That is how a Pi with no network stands.
mkdir -p /etc/systemd/timesyncd.conf.d
printf '[Time]\nNTP=\nFallbackNTP=\n' >/etc/systemd/timesyncd.conf.d/no-server.conf

# The host's certificates are trusted, in case it reaches PyPI through a proxy.
printf '[global]\ncert = /etc/host-certificates.crt\n' >/etc/pip.conf

mv /sitecustomize.py /etc/python3.*/
/home/ann/checkout/deploy/install.sh </dev/null
rm /prepare.sh /radios.sh /key.pub
