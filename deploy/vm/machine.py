"""Boot the disk that build.sh made, and work it from outside. See docs/what-was-tried.md."""

import json
import os
import socket
import time
from pathlib import Path
from typing import Any

import click

FOLDER = Path(os.environ.get("VM_FOLDER", "build/vm")).resolve()
PORT = os.environ.get("VM_PORT", "2225")
BOARD_PORT = os.environ.get("VM_BOARD_PORT", "8026")
WIDTH, HEIGHT = 800, 480
AXIS_END = 0x7FFF
DEVICES = {
    "panel": "virtio-multitouch-pci",
    "tablet": "usb-tablet",
    "mouse": "usb-mouse",
    "stick": "usb-storage",
}

Event = dict[str, Any]


def ask(command: str, **arguments: object) -> None:
    """Send one command over QMP, and wait for its answer."""
    with socket.socket(socket.AF_UNIX) as link, link.makefile("rw") as stream:
        link.settimeout(60)
        link.connect(str(FOLDER / "qmp"))
        for name, given in (("qmp_capabilities", {}), (command, arguments)):
            print(json.dumps({"execute": name, "arguments": given}), file=stream, flush=True)
            answer = next(a for a in map(json.loads, stream) if "return" in a or "error" in a)
            if "error" in answer:
                raise click.ClickException(answer["error"]["desc"])


def send(*events: Event) -> None:
    ask("input-send-event", events=events)
    time.sleep(0.03)


def event(kind: str, data: dict[str, object]) -> Event:
    return {"type": kind, "data": data}


def finger(phase: str, axis: str = "x", value: int = 0) -> Event:
    track = -1 if phase == "end" else 1
    return event(
        "mtt", {"type": phase, "slot": 0, "tracking-id": track, "axis": axis, "value": value}
    )


def button(name: str, down: bool) -> Event:
    return event("btn", {"button": name, "down": down})


def axes(x: int, y: int) -> list[tuple[str, int]]:
    return [("x", x * AXIS_END // WIDTH), ("y", y * AXIS_END // HEIGHT)]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("more", nargs=-1)
def boot(more: tuple[str, ...]) -> None:
    """Run the machine until it shuts down. Anything after -- goes to QEMU."""
    os.chdir(FOLDER)
    forwards = f"hostfwd=tcp:127.0.0.1:{PORT}-:22,hostfwd=tcp:127.0.0.1:{BOARD_PORT}-:8025"
    command = f"""
        qemu-system-x86_64 -nodefaults -machine pc,i8042=off,vmport=off -cpu Nehalem -smp 2 -m 2G
        -kernel vmlinuz -initrd initrd.img -drive file=disk.qcow2,if=virtio
        -device virtio-vga,xres={WIDTH},yres={HEIGHT} -display none -device qemu-xhci
        -nic user,model=virtio,ipv6=off,{forwards}
        -serial file:console.log -qmp unix:qmp,server,wait=off
    """.split()
    # A Pi 3 or 4 has no real-time clock, so the driver of this one is left out.
    kernel = "root=/dev/vda console=ttyS0 console=tty1 quiet initcall_blacklist=cmos_init"
    os.execvp(command[0], [*command, "-append", kernel, *more])


@main.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1)
def ssh(command: tuple[str, ...]) -> None:
    """Open a shell as ann, or run a command."""
    os.chdir(FOLDER)
    login = f"""
        ssh -F none -i key -p {PORT} -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no
        -o LogLevel=ERROR ann@127.0.0.1
    """.split()
    os.execvp(login[0], [*login, *command])


@main.command()
@click.argument("picture", type=click.Path(resolve_path=True))
def shot(picture: str) -> None:
    """Save the display as a PNG."""
    ask("screendump", filename=picture, format="png")


@main.command()
@click.argument("device", type=click.Choice(list(DEVICES)))
def plug(device: str) -> None:
    """Plug a device in. The stick holds stick.img, in the machine's folder."""
    more: dict[str, object] = {}
    if device == "stick":
        # QEMU forgets a drive that was added this way as soon as its stick is pulled.
        drive = "drive_add 0 if=none,id=image,format=raw,file=stick.img"
        ask("human-monitor-command", **{"command-line": drive})
        more = {"drive": "image", "removable": True}
    ask("device_add", driver=DEVICES[device], id=device, **more)


@main.command()
@click.argument("device", type=click.Choice(list(DEVICES)))
def unplug(device: str) -> None:
    """Pull a device out."""
    ask("device_del", id=device)


@main.command()
@click.argument("start", type=(int, int))
@click.option("--to", "end", type=(int, int), help="Swipe to this pixel.")
def touch(start: tuple[int, int], end: tuple[int, int] | None) -> None:
    """Tap the panel at a pixel, counted from the top left."""
    (x, y), (last_x, last_y) = start, end or start
    send(finger("begin"), *(finger("data", *axis) for axis in axes(x, y)), button("touch", True))
    for step in range(1, 6) if end else ():
        place = axes(x + (last_x - x) * step // 5, y + (last_y - y) * step // 5)
        send(*(finger("data", *axis) for axis in place))
    send(finger("end"), button("touch", False))


@main.command("click")
@click.option("--at", type=(int, int), help="Put the tablet's pen on this pixel first.")
@click.option("--by", type=(int, int), help="Move the mouse this far first.")
def press(at: tuple[int, int] | None, by: tuple[int, int] | None) -> None:
    """Click with the tablet or the mouse."""
    if at:
        send(*(event("abs", {"axis": axis, "value": value}) for axis, value in axes(*at)))
    if by:
        send(*(event("rel", {"axis": a, "value": v}) for a, v in zip("xy", by, strict=True)))
    send(button("left", True))
    send(button("left", False))


if __name__ == "__main__":
    main()
