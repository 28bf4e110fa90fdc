"""The screens that import a spreadsheet. Its readers load only when they are asked for."""

from ui.screens.common import routes
from ui.screens.settings.choose_file import ChooseNamesScreen, ChooseTallyScreen
from ui.screens.settings.importing import BatchScreen, PreviewScreen
from ui.services.imports import ImportService
from ui.shell.screen import Navigator, Screen


def import_screen(route: routes.Import, nav: Navigator, imports: ImportService) -> Screen:
    match route:
        case routes.ChooseFile():
            return ChooseTallyScreen(nav, imports)
        case routes.ChooseNames():
            return ChooseNamesScreen(nav, imports, route)
        case routes.Preview():
            return PreviewScreen(nav, route, imports)
        case routes.Adding():
            return BatchScreen(nav, imports, route)
        case routes.TakeBack():
            return BatchScreen(nav, imports)
    raise TypeError(f"There is no screen for {route!r}")
