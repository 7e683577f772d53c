#!/usr/bin/env python3
"""Record the real program, and turn the recording into the README's animation.

    cargo build --release --features web && docs/demo/make.py target/release/arcade docs/demo/arcade.gif

It needs tmux, ssh, util-linux's script, the DejaVu fonts and `pip install pyte pillow`.
"""

import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

PORT = 2222
CELL_WIDTH, CELL_HEIGHT = 8, 16
FONTS = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 13) for bold in (False, True)}
DEFAULT_INK, DEFAULT_PAPER = "e6e8f2", "10121f"
# The part of a cell that each block character covers: left, top, right and bottom, in eighths.
BLOCKS = {"▀": (0, 0, 8, 4)}
BLOCKS |= {block: (0, 7 - n, 8, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")}
BLOCKS |= {block: (0, 0, 1 + n, 8) for n, block in enumerate("▏▎▍▌▋▊▉")}


@dataclass
class Tour:
    """One run of the program."""

    arguments: str
    # The seconds to wait before each key, and whose window gets it: 0 is the program's own.
    keys: list[tuple[float, int, str]]
    # The seconds at the start that are left out, and those between frames.
    skip: float = 0.6
    frame_seconds: float = 0.08
    guests: tuple[str, ...] = ()


TOURS = [
    Tour("", [(2.0, 0, "Down"), (1.6, 0, "F1")], skip=0.1, frame_seconds=0.06),
    Tour("snake --players 0 --bots 3 --level moderate --map wormholes --items --food 3", [(8.0, 0, "F1")], 2.0, 0.04),
    Tour("trivia --topic science", [(2.2, 0, "2"), (1.5, 0, "F1")]),
    Tour("millionaire", [(1.5, 0, "3"), (1.5, 0, "d"), (0.6, 0, "Enter"), (1.7, 0, "F1")]),
    Tour(
        f"serve trivia --present --code sesame --listen 127.0.0.1:{PORT} --web 8080 --topic geography",
        [(3.5, 0, "Enter"), (1.0, 1, "4"), (0.3, 2, "2"), (0.5, 3, "4"), (0.5, 4, "4"), (2.0, 0, "Enter"), (1.8, 0, "F1")],
        guests=("Otter", "Heron", "Lynx", "Wren"),
    ),
]


def record(arcade: Path, tour: Tour) -> list[list]:
    """Play one tour in tmux, and return what its terminal was sent, each piece after its time."""
    with tempfile.TemporaryDirectory() as home:
        tmux = ["tmux", "-u", "-S", f"{home}/socket", "-f", "/dev/null"]
        command = f"ARCADE_HOME=. '{arcade}' --mute --seed 2 --color truecolor {tour.arguments}"
        recorder = f"script -q -O output -T timing -c {shlex.quote(command)}"
        subprocess.run([*tmux, "new-session", "-d", "-x80", "-y24", "-c", home, recorder], check=True)
        Path(home, "password").write_text("#!/bin/sh\necho sesame\n")
        Path(home, "password").chmod(0o755)
        for name in tour.guests:
            time.sleep(0.3)
            ssh = f"ssh -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -p {PORT} {name}@127.0.0.1"
            join = f"SSH_ASKPASS=./password SSH_ASKPASS_REQUIRE=force {ssh}"
            subprocess.run([*tmux, "new-window", "-d", "-c", home, join], check=True)
        for seconds, window, key in tour.keys:
            time.sleep(seconds)
            subprocess.run([*tmux, "send-keys", "-t", f":{window}", key], check=True)
        while subprocess.run([*tmux, "has-session"], capture_output=True).returncode == 0:
            time.sleep(0.05)
        with Path(home, "output").open("rb") as output:
            output.readline()
            delays, sizes = zip(*map(str.split, Path(home, "timing").read_text().splitlines()))
            return [[seconds, output.read(int(size))] for seconds, size in zip(accumulate(map(float, delays)), sizes)]


def paint(screen: pyte.Screen) -> Image.Image:
    """A picture of the screen."""
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, left, top = screen.buffer[row][column], column * CELL_WIDTH, row * CELL_HEIGHT
            colors = ["#" + cell.fg.replace("default", DEFAULT_INK), "#" + cell.bg.replace("default", DEFAULT_PAPER)]
            ink, paper = colors[::-1] if cell.reverse else colors
            for color, (x0, y0, x1, y1) in [(paper, BLOCKS["█"])] + [(ink, BLOCKS[c]) for c in cell.data if c in BLOCKS]:
                across, down = CELL_WIDTH // 8, CELL_HEIGHT // 8
                draw.rectangle((left + x0 * across, top + y0 * down, left + x1 * across - 1, top + y1 * down - 1), color)
            if cell.data not in BLOCKS and cell.data != " ":
                draw.text((left, top), cell.data, ink, FONTS[cell.bold])
    return image


def frames(events: list[list], tour: Tour) -> Iterator[Image.Image]:
    """The recording's screen at even intervals, up to the output that restores the terminal."""
    screen = pyte.Screen(80, 24)
    stream, due = pyte.ByteStream(screen), tour.skip
    for seconds, output in events:
        while due < seconds:
            yield paint(screen)
            due += tour.frame_seconds
        if b"\x1b[?1049l" in output:
            return
        stream.feed(output)


if __name__ == "__main__":
    program, path = Path(sys.argv[1]).resolve(), sys.argv[2]
    timed = [(frame, tour.frame_seconds * 1000) for tour in TOURS for frame in frames(record(program, tour), tour)]
    (first, *rest), durations = zip(*timed)
    first.save(path, save_all=True, append_images=rest, duration=list(durations), loop=0, optimize=True)
