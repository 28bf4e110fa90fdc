"""What can be printed of a card night. The slow library is loaded only when a PDF is made."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from companion.evening.nights.progress import Progress
from ui.printing.chart import Chart
from ui.printing.papers import Paper


class Pages(StrEnum):
    TALLY_CARDS = "Tally cards"
    TABLE_CARDS = "Table cards"
    CHART = "The chart"
    RESULTS = "The results"

    @property
    def file_name(self) -> str:
        return self.lower().removeprefix("the ").replace(" ", "-")


@dataclass(frozen=True)
class Printout:
    """Its methods are slow, and touch no store, so they belong in tasks."""

    pages: Pages
    progress: Progress
    paper: Paper
    # If the night has phones on, this finds out the address for each table.
    find_addresses: Callable[[], Callable[[int], str]] | None = None

    def pdf(self) -> bytes:
        from ui.printing.chart_pages import draw_chart
        from ui.printing.results_pages import draw_results
        from ui.printing.sheet import Sheet
        from ui.printing.table_cards import draw_table_cards
        from ui.printing.tally_cards import draw_cards

        chart = Chart(self.progress.night)
        sheet = Sheet(self.paper, f"{chart.title}: {self.pages.lower()}")
        match self.pages:
            case Pages.TALLY_CARDS:
                draw_cards(sheet, chart)
            case Pages.TABLE_CARDS:
                addresses = self.find_addresses() if self.find_addresses else None
                draw_table_cards(sheet, chart, addresses)
            case Pages.CHART:
                draw_chart(sheet, chart)
            case Pages.RESULTS:
                draw_results(sheet, self.progress)
        return sheet.finished()
