#!/usr/bin/env python3
"""Record the real program, and turn the recording into the README's animation.

    cargo build --release --features web,png --bins --example canyon
    docs/demo/make.py target/release docs/demo/arcade.gif

It needs tmux, ssh, util-linux's script, Chromium, the DejaVu fonts, `npm ci` in tests/browser and
`pip install pyte pillow`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

SSH_PORT, WEB_PORT = 2222, 8080
CODE = "sesame"
# pyte would print the end of these as text.
KEYBOARD_MODES = re.compile(rb"\x1b\[[<>=?][0-9;]*u")
CELL_WIDTH, CELL_HEIGHT = 8, 16
FONTS = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 13) for bold in (False, True)}
DEFAULT_INK, DEFAULT_PAPER = "e6e8f2", "10121f"
# The part of a cell that each block character covers: left, top, right and bottom, in eighths.
BLOCKS = {"▀": (0, 0, 8, 4)}
BLOCKS |= {block: (0, 7 - n, 8, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")}
BLOCKS |= {block: (0, 0, 1 + n, 8) for n, block in enumerate("▏▎▍▌▋▊▉")}


@dataclass
class Tour:
    """One run of a program."""

    # The program's path in the build's folder, and its arguments.
    command: str
    # The seconds to wait before each key, and whose window gets it: 0 is the program's own.
    keys: list[tuple[float, int, str]]
    # The seconds at the start that are left out, and those between frames.
    skip: float = 0.6
    frame_seconds: float = 0.08
    # Those who join with ssh. A phone joins after them.
    guests: tuple[str, ...] = ()


@dataclass
class Recording:
    """What a tour showed, each piece after its seconds from the start."""

    output: list[tuple[float, bytes]]
    phone: list[tuple[float, Image.Image]]
    # When the last guest was ready to be seen.
    ready: float


ARCADE = "arcade --mute --seed 2"
TOURS = [
    Tour(ARCADE, [(2.0, 0, "Down"), (1.6, 0, "F1")], skip=0.1, frame_seconds=0.06),
    Tour(
        f"{ARCADE} snake --players 0 --bots 3 --level moderate --map wormholes --items --food 3",
        [(8.0, 0, "F1")],
        skip=2.0,
        frame_seconds=0.04,
    ),
    Tour("examples/canyon", [(0.8, 0, "Down"), (1.0, 0, "Up"), (1.0, 0, "Up"), (1.2, 0, "F1")], 0.4, 0.07),
    Tour(f"{ARCADE} millionaire", [(1.5, 0, "3"), (1.7, 0, "Space"), (0.4, 0, "d"), (0.6, 0, "Enter"), (1.7, 0, "F1")]),
    Tour(
        f"{ARCADE} serve trivia --present --topic geography --code {CODE} --listen 127.0.0.1:{SSH_PORT}"
        f" --web {WEB_PORT} --web-url http://quiz.example.org",
        [(3.5, 0, "Enter"), (1.0, 1, "4"), (0.3, 2, "2"), (1.2, 3, "4"), (2.0, 0, "Enter"), (1.8, 0, "F1")],
        skip=0.0,
        guests=("Otter", "Heron", "Lynx"),
    ),
]


def join_with_ssh(tmux: list[str], home: str, name: str) -> None:
    """Join the server in a new window of tmux."""
    password = Path(home, f"password-{name}")
    password.write_text(f"#!/bin/sh\necho {CODE}\n")
    password.chmod(0o755)
    options = f"-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -p {SSH_PORT}"
    join = f"SSH_ASKPASS={password} SSH_ASKPASS_REQUIRE=force ssh {options} {name}@127.0.0.1"
    subprocess.run([*tmux, "new-window", "-d", join], check=True)


def join_with_phone(folder: str) -> subprocess.Popen:
    """Start the phone, which keeps its pictures in a folder, and wait until it shows the page."""
    script = Path(__file__).with_name("phone.mjs")
    environment = {"BROWSER": shutil.which("chromium")} | dict(os.environ)
    phone = subprocess.Popen(["node", script, str(WEB_PORT), CODE, folder], stdout=subprocess.PIPE, env=environment)
    phone.stdout.readline()
    return phone


def record(build: Path, tour: Tour) -> Recording:
    """Play one tour in tmux."""
    with tempfile.TemporaryDirectory() as home:
        tmux = ["tmux", "-u", "-S", f"{home}/socket", "-f", "/dev/null"]
        command = f"env -u TMUX ARCADE_HOME=. TERM=xterm-256color COLORTERM=truecolor '{build}'/{tour.command}"
        recorder = f"script -q -O output -T timing -c {shlex.quote(command)}"
        subprocess.run([*tmux, "new-session", "-d", "-x80", "-y24", "-c", home, recorder], check=True)
        start = time.time()
        for name in tour.guests:
            time.sleep(0.3)
            join_with_ssh(tmux, home, name)
        phone = join_with_phone(home) if tour.guests else None
        ready = time.time() - start
        for seconds, window, key in tour.keys:
            time.sleep(seconds)
            subprocess.run([*tmux, "send-keys", "-t", f":{window}", key], check=True)
        while subprocess.run([*tmux, "has-session"], capture_output=True).returncode == 0:
            time.sleep(0.05)
        if phone and phone.wait() != 0:
            sys.exit("The phone did not play to the end.")

        pictures = sorted(Path(home).glob("*.png"))
        shown = [(int(path.stem) / 1000 - start, Image.open(path).convert("RGB")) for path in pictures]
        with Path(home, "output").open("rb") as output:
            output.readline()
            delays, sizes = zip(*map(str.split, Path(home, "timing").read_text().splitlines()))
            times = accumulate(map(float, delays))
            return Recording([(seconds, output.read(int(size))) for seconds, size in zip(times, sizes)], shown, ready)


class Screen(pyte.Screen):
    """A screen that also scrolls up and down on request."""

    def scroll_up(self, count: int = 1, **_: bool) -> None:
        self.at_top_margin(self.delete_lines, count)

    def scroll_down(self, count: int = 1, **_: bool) -> None:
        self.at_top_margin(self.insert_lines, count)

    def at_top_margin(self, change: Callable[[int], None], count: int) -> None:
        """Insert or delete rows at the top of the scrolling region, and leave the cursor where it is."""
        place = self.cursor.x, self.cursor.y
        self.cursor.y = self.margins.top if self.margins else 0
        change(count)
        self.cursor.x, self.cursor.y = place


class Stream(pyte.ByteStream):
    """A parser that knows the two sequences for that."""

    csi = pyte.ByteStream.csi | {"S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"scroll_up", "scroll_down"}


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


def beside_phone(terminal: Image.Image, phone: Image.Image) -> Image.Image:
    """A terminal and a phone side by side, in a picture of the terminal's size."""
    image = Image.new("RGB", terminal.size, "#3a3f58")
    image.paste(terminal.resize((440, 264), Image.LANCZOS), (6, 60))
    ImageDraw.Draw(image).rounded_rectangle((452, 20, 635, 363), 14, "black")
    image.paste(phone.resize((176, 313), Image.LANCZOS), (456, 35))
    return image


def frames(recording: Recording, tour: Tour) -> Iterator[Image.Image]:
    """The recording at even intervals, up to the output that restores the terminal."""
    screen = Screen(80, 24)
    stream = Stream(screen)
    due = recording.ready + tour.skip
    for seconds, output in recording.output:
        while due < seconds:
            if recording.phone:
                _, phone = min(recording.phone, key=lambda shown: abs(shown[0] - due))
                yield beside_phone(paint(screen), phone)
            else:
                yield paint(screen)
            due += tour.frame_seconds
        if b"\x1b[?1049l" in output:
            return
        stream.feed(KEYBOARD_MODES.sub(b"", output))


if __name__ == "__main__":
    build, path = Path(sys.argv[1]).resolve(), sys.argv[2]
    timed = [(frame, tour.frame_seconds * 1000) for tour in TOURS for frame in frames(record(build, tour), tour)]
    (first, *rest), durations = zip(*timed)
    first.save(path, save_all=True, append_images=rest, duration=list(durations), loop=0, optimize=True)
