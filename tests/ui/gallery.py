"""Every screen, reached by tapping. `python -m tests.ui.gallery FOLDER` saves their pictures."""

import sys
from importlib import import_module
from pathlib import Path

from tests.ui.device_tours import DEVICE_TOURS
from tests.ui.harness import App
from tests.ui.tours.common import header

SIZES = ((800, 480), (1280, 720))
SHORT = ("Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy")
# Each is as long as a typed name can be, and two of them are alike until near the end.
LONG = (
    *("Bartholomew Featherstone", "Christopher-Jo Wainright", "Mary Magdalene McDonnell"),
    *("Maximilian Hammersmith V", "Siobhán Ní Mhaolchatháin", "Grandma Hannah Womersley"),
    *("Wilhelminamarguerite Mae", "Mary Magdalene McDonough", "Anastasia Rose Whitmoore"),
)
# Each variant is a name for its folder, the players, and whether large text is on.
VARIANTS = (("", SHORT, False), ("-long-names", LONG, False), ("-large-text", SHORT, True))


# A tour taps its way through some screens, and yields a name at each one.
TOURS = tuple(
    tour
    for path in sorted(Path(__file__).with_name("tours").glob("*.py"))
    for tour in getattr(import_module(f"tests.ui.tours.{path.stem}"), "TOURS", ())
)


def save(app, path):
    app.widget.export_as_image().save(str(path), flipped=False)


def main(folder, wanted):
    known = [tour.__name__ for tour in (*TOURS, *DEVICE_TOURS)]
    if unknown := set(wanted) - set(known):
        sys.exit(f"There is no tour called {', '.join(unknown)}. There are {', '.join(known)}")
    for size in SIZES:
        for label, names, large in VARIANTS:
            place = folder / f"{size[0]}x{size[1]}{label}"
            place.mkdir(parents=True, exist_ok=True)
            for tour in (*TOURS, *DEVICE_TOURS):
                if wanted and tour.__name__ not in wanted:
                    continue
                with App(size=size, buttons=True) as app:
                    for name in tour(app.set(large_text=large), names):
                        save(app, place / f"{name.lower().replace(' ', '-')}.png")
    with App(size=(1200, 680), panel=True) as app:
        app.load(header("euchre", SHORT[:4], "adjust Ann +7", "adjust Bo +8")).press(1).tap(
            "Hearts"
        )
        save(app, folder / "simulator.png")
    print(f"{len(list(folder.rglob('*.png')))} pictures in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
