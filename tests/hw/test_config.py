import re
from dataclasses import fields
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.base.errors import Unreadable
from hw.config import ButtonsConfig, BuzzerConfig, Config, DisplayConfig, LightsConfig, load_config
from hw.events import Control
from hw.readers import ReaderConfig

SHIPPED = files("hw") / "config.toml"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "table.toml"

    def load(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(path)

    return load


def test_the_shipped_file_is_the_defaults_and_shows_every_key(load):
    assert load_config(SHIPPED) == load(SHIPPED.read_bytes() + b"# Edited") == Config()
    shown = re.findall(r"^(?:# )?(\w+) = ", SHIPPED.read_text(), re.MULTILINE)
    keys = (key for section in fields(Config) for key in fields(section.type))
    assert shown == [key.name for key in keys if key.compare]


def test_no_file_means_the_defaults(tmp_path):
    assert load_config(tmp_path / "missing.toml") == Config()


def test_a_file_from_notepad_changes_only_what_it_names(load):
    text = """\ufeff[buttons]
        seats = [4, 17]
        undo = false
        [lights]
        seats = []
        [buzzer]
        pin = false
        [reader]
        protocol = "lines"
        port = "COM3"
        baud = 2400
        [display]
        rotation = 270
        fullscreen = false
    """
    assert load(text.replace("\n", "\r\n")) == Config(
        ButtonsConfig((4, 17), next=20, undo=None),
        LightsConfig(()),
        BuzzerConfig(None),
        ReaderConfig("lines", "COM3", 2400),
        DisplayConfig(270, fullscreen=False),
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("[button]", "unknown section 'button'"),
        ("buttons = 4", "buttons: must be a section"),
        ("[buttons]\nnxt = 4", "unknown key 'buttons.nxt'"),
        ("[buttons]\nnext = '4'", "buttons.next: a pin is a GPIO number"),
        ("[buttons]\nnext = true", "buttons.next: a pin is a GPIO number"),
        ("[buttons]\nundo = 28", "buttons.undo: a pin is a GPIO number"),
        ("[buttons]\nseats = [4, '5']", "such as [5, 6]: a pin is a GPIO number"),
        ("[buttons]\nseats = 4", "buttons.seats: must be a list"),
        (f"[buttons]\nseats = {list(range(4, 14))}", "buttons.seats: must be a list of up to 9"),
        ("[buttons]\nseats = [4, 4]", "GPIO 4 is used twice, by buttons.seats and by buttons.s"),
        ("[buzzer]\npin = 20", "by buttons.next (by default) and by buzzer.pin"),
        ("[buzzer]\npin = 0", "buzzer.pin: GPIO 0 is reserved"),
        ("[lights]\nseats = [14]", "lights.seats: GPIO 14 is reserved for the serial port"),
        ("[reader]\nprotocol = 'nfc'", 'reader.protocol: must be one of "pn532"'),
        ("[reader]\nprotocol = 'pn532'", "reader.port: say where"),
        ("[reader]\nport = 'COM3'", "reader.protocol: say which"),
        ("[reader]\nport = 3", "reader.port: must be the name"),
        ('[reader]\nport = "COM3\\n"', "reader.port: must be the name"),
        ("[reader]\nbaud = 0", "reader.baud: must be a number"),
        ("[display]\nrotation = 45", "display.rotation: must be one of 0, 90, 180, 270"),
        ("[display]\nrotation = false", "display.rotation: must be one of"),
        ("[display]\nfullscreen = 1", 'display.fullscreen: must be one of true, false, "auto"'),
        ("[display]\ntouch = []", "display.touch: must be one of"),
        ("[keys]\nnext = 'Spcae'", "keys.next: 'Spcae' is not a key: write one as"),
        ("[keys]\nundo = 0", "keys.undo: a key is named in quotes"),
        ("[keys]\nseats = 'AB'", "keys.seats: must be a list of up to 9 keys"),
        ("[keys]\nseats = ['A', []]", "keys.seats: every seat in the list needs a key"),
        ("[keys]\nseats = ['a', 'A']", "the key 'A' is used twice, by keys.seats and by keys.s"),
        ("[keys]\nnext = '1'", "'1' is used twice, by keys.seats (by default) and by keys.next"),
        ("[display]\nrotation 90", "line 2"),
        (b"PK\3\4\0\0\x81", "save it as UTF-8"),
        ("[display]".encode("utf-16-le"), "save it as UTF-8"),
        pytest.param("a = " + "[" * 5000, "over 200 dots and brackets", id="deep lists"),
        pytest.param("a = " + "[\n" * 5000, "over 200 dots and brackets", id="one a line"),
        pytest.param("a = " + "{a=" * 5000, "over 200 dots and brackets", id="deep tables"),
        pytest.param("a." * 30_000 + "a = 1", "over 200 dots and brackets", id="a deep key"),
        pytest.param("'#' . " * 9000 + "a = 1", "over 200 dots and brackets", id="quoted parts"),
        pytest.param(f"[{'a.' * 30_000}a]", "over 200 dots and brackets", id="a deep section"),
        pytest.param("a = " + "{a=" * 200, "is not TOML", id="as deep as is allowed"),
        pytest.param("a = " + "9" * 60_000, "is not TOML", id="a long number"),
        pytest.param("#" * 70_000, "is over 64 KB", id="huge"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(load, content, complaint):
    with pytest.raises(Unreadable, match=rf"table\.toml: .*{re.escape(complaint)}"):
        load(content)


def test_keys_are_named_in_any_case_and_a_button_may_have_several(load):
    keys = load("[keys]\nseats = ['leftctrl', ['z', 'F1']]\nnext = 'ENTER'\nundo = false").keys
    assert keys.buttons == {"Left Ctrl": 0, "Z": 1, "F1": 1, "Enter": Control.NEXT}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_may_be_saved_as_windows_saves_it(load, encoding):
    text = "# Seán’s table\r\n[display]\r\nrotation = 180\r\n"
    assert load(text.encode(encoding)).display.rotation == 180


@pytest.mark.parametrize(
    "text",
    [
        "[display]\ntouch = “none”",
        '[display]\n\xa0\xa0touch\xa0= "none"\u200e',
        '# Mine\r[display]\rtouch = "none"\r',
    ],
    ids=["curly quotes", "hard spaces", "CR"],
)
def test_the_file_may_be_pasted_or_typed_in_any_editor(load, text):
    assert load(text) == load('[display]\ntouch = "none"') != Config()


def test_the_dots_of_a_comment_or_a_port_are_only_text(load):
    port = "/dev/" + "./" * 300 + "tty"
    assert load(f'[reader] # {"." * 300}\nprotocol = "lines"\nport = "{port}"').reader.port == port


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_means_the_defaults(load, content):
    assert load(content) == Config()


def test_a_folder_is_not_a_configuration(tmp_path):
    with pytest.raises(Unreadable, match="cannot be read"):
        load_config(tmp_path)


@given(st.data())
def test_any_slip_of_the_keyboard_loads_or_is_named(load, data):
    text = re.sub(r"#.*\n", "", SHIPPED.read_text())
    at = data.draw(st.integers(0, len(text)))
    try:
        config = load(text[:at] + data.draw(st.text(max_size=3)) + text[at + 1 :])
    except Unreadable as mistake:
        assert "table.toml: " in mistake.reason
    else:
        assert all(4 <= pin <= 27 for pin in config.buttons.pins.values())
