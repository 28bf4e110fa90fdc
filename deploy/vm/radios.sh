#!/bin/bash
# Simulated radios for the virtual appliance: the table's own, a router's and a phone's.
# None of them works until Settings has turned Wi-Fi on.
#
# Usage: sudo radios start
#        sudo radios router NAME [PASSWORD]    Run a network, in place of the last.
#        sudo radios router                    Turn it off.
#        sudo radios join NAME PASSWORD        Put the phone on a network.
#        sudo radios phone COMMAND...          Run a command on the phone, such as curl.
set -euo pipefail

stop_all_in() {
    ip netns pids "$1" | xargs -r kill
    sleep 2
}

in_hex() {
    printf %s "$1" | od -An -tx1 | tr -d ' \n'
}

case $1 in
start)
    modprobe mac80211_hwsim radios=3
    number=1
    for place in router phone; do
        ip netns add $place
        iw phy "$(cat /sys/class/net/wlan$number/phy80211/name)" set netns name $place
        ((number += 1))
    done
    ;;
router)
    stop_all_in router
    (($# > 1)) || exit 0
    printf 'interface=wlan1\nchannel=6\nssid2=%s\n' "$(in_hex "$2")" >/run/router.conf
    if (($# > 2)); then
        printf 'wpa=2\nrsn_pairwise=CCMP\nwpa_passphrase=%s\n' "$3" >>/run/router.conf
    fi
    ip netns exec router hostapd -B /run/router.conf
    ip -n router address replace 192.168.1.1/24 dev wlan1
    ip netns exec router dnsmasq --port=0 --dhcp-range=192.168.1.50,192.168.1.99 --leasefile-ro
    ;;
join)
    stop_all_in phone
    ip -n phone address flush dev wlan2
    wpa_passphrase "$2" "$3" >/run/phone.conf
    ip netns exec phone wpa_supplicant -B -i wlan2 -c /run/phone.conf
    ip netns exec phone udhcpc -i wlan2 -n -q -t 10
    ;;
phone) ip netns exec phone "${@:2}" ;;
esac
