"""The fonts that the nets learn from.

They are Debian's, under the OFL, Apache, BSD or MIT licences, or in the public domain.
DejaVu and Roboto are left out, so that the tests can draw with fonts that the nets never saw.
"""

import subprocess
from pathlib import Path
from random import Random

from hw.sim.drawing.ink import lettered

PACKAGES = """
    allerta anonymous-pro arapey averia-serif-gwf bebas-neue cabin cantarell cardo clear-sans cmu
    comfortaa courier-prime crosextra-caladea crosextra-carlito dosis ebgaramond elstob firacode
    gemunu-libre go inconsolata inter jetbrains-mono junction karla lato league-mono
    league-spartan liberation2 manrope national-park open-sans opendin play prociono quattrocento
    quicksand roadgeek routed-gothic sil-andika sil-charis sil-gentium-basic sora tuffy vollkorn
    yanone-kaffeesatz yrsa-rasa
"""
_MOST_OF_A_PACKAGE = 8
_SLANTED = ("ital", "obli", "slant")


def fetch(folder: Path) -> list[Path]:
    """Unpack each package into the folder. Nothing is installed."""
    fonts: list[Path] = []
    for package in (f"fonts-{name}" for name in PACKAGES.split()):
        if not (folder / package).exists():
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
            archive = next(folder.glob(f"{package}_*.deb"))
            subprocess.run(["dpkg", "--extract", archive, folder / package], check=True)
        files = {file.stem: file for file in sorted((folder / package).rglob("*.[ot]tf"))}
        usable = [file for file in files.values() if file.is_file() and _suits_a_card(file)]
        fonts += Random(package).sample(usable, min(len(usable), _MOST_OF_A_PACKAGE))
    return fonts


def _suits_a_card(font: Path) -> bool:
    """Upright, neither hairline nor solid, and with figures as tall as its capitals."""
    if any(word in font.stem.lower() for word in _SLANTED):
        return False
    two, king = lettered("2", font), lettered("K", font)
    return 0.88 < two.shape[0] / king.shape[0] < 1.12 and 45 < float(two.mean()) < 185
