//! Blocks of text that can be set side by side.

use super::text::TEXT_WIDTH;

const INDENT: usize = 2;
const GAP: usize = 3;

/// Each line comes with its width on the screen, which colour codes do not add to.
#[derive(Default)]
pub(super) struct Picture(Vec<(String, usize)>);

impl Picture {
    /// The same picture under a line of plain text.
    pub fn titled(mut self, title: String) -> Self {
        let width = title.chars().count();
        self.0.insert(0, (title, width));
        self
    }

    pub fn of_lines(lines: impl Iterator<Item = String>, width: usize) -> Self {
        Self(lines.map(|line| (line, width)).collect())
    }

    fn width(&self) -> usize {
        self.0.iter().map(|&(_, width)| width).max().unwrap_or(0)
    }

    fn add_on_the_right(&mut self, other: Self) {
        let edge = if self.0.is_empty() { 0 } else { self.width() + GAP };
        self.0.resize(self.0.len().max(other.0.len()), (String::new(), 0));
        for ((line, width), (added, added_width)) in self.0.iter_mut().zip(other.0) {
            *line += &(" ".repeat(edge - *width) + &added);
            *width = edge + added_width;
        }
    }

    /// From left to right, going on below where the page is too narrow.
    pub fn side_by_side(pictures: impl IntoIterator<Item = Self>) -> Self {
        let mut bands: Vec<Self> = Vec::new();
        for picture in pictures {
            match bands.last_mut() {
                Some(band) if INDENT + band.width() + GAP + picture.width() <= TEXT_WIDTH => {
                    band.add_on_the_right(picture)
                }
                _ => bands.push(picture),
            }
        }
        Self(bands.into_iter().map(|band| band.0).collect::<Vec<_>>().join(&(String::new(), 0)))
    }

    /// Indented, with a blank line below.
    pub fn text(&self) -> String {
        let line = |(line, _): &(String, usize)| format!("{:INDENT$}{line}", "").trim_end().to_owned() + "\n";
        self.0.iter().map(line).collect::<String>() + "\n"
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn pictures_line_up_and_wrap() {
        let picture =
            |title: &str, width| Picture::of_lines(["x".repeat(width)].into_iter(), width).titled(title.to_owned());
        assert_eq!(
            Picture::side_by_side([picture("a → b", 2), picture("c", 3)]).text(),
            "  a → b   c\n  xx      xxx\n\n"
        );
        assert_eq!(Picture::side_by_side([picture("a", 40), picture("b", 40)]).text().lines().nth(3), Some("  b"));
    }
}
