"""A virtual PN532, with the quirks that a driver must cope with. libnfc accepts it as real."""

from enum import IntEnum

from hw.readers.pn532 import ACK, FIELD_OFF, FROM_CHIP, FROM_HOST, Frames, frame
from hw.sim.pins import Trace
from hw.sim.readers import Tags, VirtualReader

ERROR = bytes.fromhex("00 00 FF 01 FF 7F 81 00")
FIRMWARE = bytes.fromhex("32 01 06 07")
OK = b"\x00"
WAKING = 0x55
FIELD, RETRIES, FOR_EVER = 0x01, 0x05, 0xFF
TYPE_A = 0x00
# These are the bytes that give a tag's type (ATQA and SAK), keyed by the size of its id. They stand
# for a MIFARE Classic, an NTAG213 and a tag with a triple-size id.
KINDS = {4: b"\x00\x04\x08", 7: b"\x00\x44\x00", 10: b"\x00\x84\x00"}


class Command(IntEnum):
    DIAGNOSE = 0x00
    GET_FIRMWARE = 0x02
    READ_REGISTERS = 0x06
    WRITE_REGISTERS = 0x08
    SET_PARAMETERS = 0x12
    SET_MODE = 0x14
    POWER_DOWN = 0x16
    CONFIGURE_RF = 0x32
    DESELECT = 0x44
    POLL = 0x4A
    RELEASE = 0x52


class VirtualPn532(VirtualReader):
    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        self._frames = Frames(FROM_HOST)
        self._awake = False
        self._waits_for_ever = True
        self._command: bytes | None = None
        self._selected: Tags = ()
        self._halted: set[bytes] = set()
        self._last_poll_reply = b""

    def step(self, heard: bytes, tags: Tags, now: float) -> list[bytes]:
        self._awake = self._awake or WAKING in heard
        if not self._awake:
            return []
        self._halted.intersection_update(tags)
        if ACK in heard:
            self._command = None
        frames = []
        for command in self._frames.feed(heard):
            self._command = command
            frames += [ACK, *self._work(tags)]
        return frames or self._work(tags)

    def _work(self, tags: Tags) -> list[bytes]:
        """Reply to the pending command, unless it is a poll that is still waiting for a tag."""
        command = self._command
        if command is None:
            return []
        answer = self._answer(command, tags)
        if command[0] == Command.POLL and answer == b"\x00" and self._waits_for_ever:
            return []
        self._command = None
        reply = ERROR if answer is None else frame(FROM_CHIP, bytes([command[0] + 1]) + answer)
        self._note(command, reply)
        return [reply]

    def _answer(self, command: bytes, tags: Tags) -> bytes | None:
        match list(command):
            case [Command.POLL, most, kind, *_]:
                return self._poll(tags if kind == TYPE_A else (), most)
            case [Command.CONFIGURE_RF, item, *settings] if settings:
                if item == RETRIES:
                    self._waits_for_ever = settings[-1] == FOR_EVER
                elif item == FIELD and not settings[0] & 1:
                    self._selected, self._halted = (), set()
                return b""
            case [Command.DESELECT, *_]:
                self._halted.update(self._selected)
                self._selected = ()
                return OK
            case [Command.RELEASE | Command.POWER_DOWN, *_]:
                self._selected = ()
                return OK
            case [Command.SET_MODE | Command.SET_PARAMETERS | Command.WRITE_REGISTERS, *_]:
                return b""
            case [Command.READ_REGISTERS, *addresses]:
                return bytes(len(addresses) // 2)
            case [Command.GET_FIRMWARE]:
                return FIRMWARE
            case [Command.DIAGNOSE, *_]:
                return command[1:]
        return None

    def _poll(self, tags: Tags, most: int) -> bytes:
        # A tag that the last poll selected misses this one, unless the field was off in between.
        ready = [tag for tag in tags if tag not in self._halted and tag not in self._selected]
        self._selected = tuple(ready[: min(most, 2)])
        return bytes([len(self._selected)]) + b"".join(
            bytes([number, *KINDS[len(tag)], len(tag), *tag])
            for number, tag in enumerate(self._selected, start=1)
        )

    def _note(self, command: bytes, reply: bytes) -> None:
        if command == FIELD_OFF:
            return
        if command[0] == Command.POLL:
            if reply == self._last_poll_reply:
                return
            self._last_poll_reply = reply
        self._trace.add_bytes(">", frame(FROM_HOST, command))
        self._trace.add_bytes("<", ACK)
        self._trace.add_bytes("<", reply)
