#!/bin/bash
# Set the country for Wi-Fi to the one that is named in a file, and turn the radio on.
set -euo pipefail

# The app writes the file and this runs as root, so nothing but a country's code is taken from it.
code=$(head -c 3 "$1")
if [[ ! $code =~ ^[A-Z]{2}$ ]] || ! grep -q "^$code\s" /usr/share/zoneinfo/iso3166.tab; then
    echo "$1 does not name a country." >&2
    exit 1
fi

if command -v raspi-config >/dev/null; then
    raspi-config nonint do_wifi_country "$code"
else
    echo "options cfg80211 ieee80211_regdom=$code" >/etc/modprobe.d/wifi-country.conf
    iw reg set "$code"
fi
nmcli radio wifi on
