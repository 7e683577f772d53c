//! Builds and runs the ncurses driver beside this file.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::drawing::Mark;
use crate::engines::Sample;
use crate::workloads::{Cell, Color};

/// A step that can fail for any reason, which is only ever printed.
type Attempt<T> = Result<T, Box<dyn Error>>;

/// The compiled driver, in a folder of its own.
pub struct Driver {
    folder: TempDir,
}

impl Driver {
    /// Compiles the driver.
    pub fn build() -> Attempt<Self> {
        let driver = Self { folder: TempDir::new()? };
        fs::write(driver.path("driver.c"), include_str!("ncurses.c"))?;
        let mut compiler = Command::new("cc");
        compiler
            .args(["-O2", "driver.c", "-o", "driver", "-lncursesw"])
            .current_dir(&driver.folder);
        output_of(&mut compiler)
            .map_err(|why| format!("its headers seem to be missing ({why})"))?;
        Ok(driver)
    }

    /// Plays frames in a new process.
    pub fn play(
        &self,
        (width, height): (usize, usize),
        frames: &[Vec<Mark<Cell>>],
    ) -> Attempt<Vec<Sample>> {
        let is_rgb = |color| matches!(color, Color::Rgb(..));
        let direct = frames[0].iter().any(|mark| is_rgb(mark.style.fg));
        let number = |color| match color {
            Color::Default => -1,
            Color::Indexed(index) => index.into(),
            Color::Rgb(r, g, b) => i32::from_be_bytes([0, r, g, b]),
        };
        let mut input = Vec::new();
        for frame in frames {
            input.extend((frame.len() as i32).to_ne_bytes());
            for mark in frame {
                let (fg, bg, bold) =
                    (number(mark.style.fg), number(mark.style.bg), mark.style.bold.into());
                let words = [mark.x.into(), mark.y.into(), mark.ch as i32, fg, bg, bold];
                input.extend(words.map(i32::to_ne_bytes).as_flattened());
            }
        }
        fs::write(self.path("frames"), input)?;

        let mut driver = Command::new(self.path("driver"));
        driver
            .env("TERM", if direct { "xterm-direct" } else { "xterm-256color" })
            .env("LC_ALL", "C.UTF-8");
        driver.env("COLUMNS", width.to_string()).env("LINES", height.to_string());
        let sample = |line: &str| {
            let (nanoseconds, bytes) =
                line.split_once(' ').ok_or("the driver's output is garbled")?;
            Ok(Sample { nanoseconds: nanoseconds.parse()?, bytes: bytes.parse()? })
        };
        output_of(driver.stdin(File::open(self.path("frames"))?))?.lines().map(sample).collect()
    }

    /// A file in the driver's folder.
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// What a command prints, or the first line of its complaint.
fn output_of(command: &mut Command) -> Attempt<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr)
            .lines()
            .next()
            .unwrap_or("it failed")
            .into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
