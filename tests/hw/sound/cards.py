"""Sound cards, as /proc/asound lists them."""

import shutil

HEADPHONES = ("Headphones", "bcm2835_headpho - bcm2835 Headphones", "pcm0p", "")
HDMI = ("vc4hdmi0", "vc4-hdmi - vc4-hdmi-0", "pcm0p", "")
WEBCAM = ("C920", "USB-Audio - HD Pro Webcam C920", "pcm0c", "001/003")
USB_SPEAKER = ("UACDemoV10", "USB-Audio - UACDemoV1.0", "pcm0p", "001/004")


def plug_in(folder, *cards):
    """These are the only cards from now on."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    lines = []
    for number, (name, words, stream, place) in enumerate(cards):
        lines += [f"{number:2} [{name:15}]: {words}", f"{'':22}{words.partition(' - ')[2]}"]
        (folder / f"card{number}/{stream}/sub0").mkdir(parents=True)
        (folder / f"card{number}/{stream}/sub0/status").write_text("closed\n")
        if place:
            (folder / f"card{number}/usbbus").write_text(f"{place}\n")
    (folder / "cards").write_text("\n".join(lines))
