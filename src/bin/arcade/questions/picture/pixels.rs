//! A picture's pixels, and scaling them down.

/// At least one row of pixels, each with its red, green and blue.
pub struct Pixels {
    pub width: usize,
    pub rgb: Vec<[u8; 3]>,
}

impl Pixels {
    /// Pixels of one to four samples each, as they look on white: grey or colour, and any opacity.
    pub fn on_white(width: usize, samples: &[u8], channels: usize) -> Self {
        let blend = |level: u8, opacity: u8| {
            255 - (u16::from(255 - level) * u16::from(opacity) / 255) as u8
        };
        let rgb = match channels {
            1 => samples.iter().map(|&grey| [grey; 3]).collect(),
            2 => samples.chunks_exact(2).map(|pixel| [blend(pixel[0], pixel[1]); 3]).collect(),
            3 => samples.as_chunks().0.to_vec(),
            _ => (samples.chunks_exact(4))
                .map(|pixel| [0, 1, 2].map(|at| blend(pixel[at], pixel[3])))
                .collect(),
        };
        Self { width, rgb }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rgb.len() / self.width
    }

    /// The picture at a size that is no larger. Each pixel is the mean of the area that it covers.
    pub fn shrunk(self, (width, height): (usize, usize)) -> Self {
        if (width, height) == (self.width, self.height()) {
            return self;
        }
        self.with_height(height).transposed().with_height(width).transposed()
    }

    /// The picture with its rows as columns.
    pub fn transposed(&self) -> Self {
        let mut rgb = Vec::with_capacity(self.rgb.len());
        for column in 0..self.width {
            rgb.extend(self.rgb[column..].iter().step_by(self.width));
        }
        Self { width: self.height(), rgb }
    }

    /// The picture with fewer rows. Whole rows are summed, which the compiler makes vector code of.
    fn with_height(&self, height: usize) -> Self {
        let old_height = self.height();
        let mut rgb = vec![[0; 3]; self.width * height];
        for (at, row) in rgb.chunks_mut(self.width).enumerate() {
            // In these units an old row is `height` high, and a new one `old_height`.
            let top = at * old_height;
            let bottom = top + old_height;
            let mut sums = vec![0.5_f32; self.width * 3];
            for old in top / height..bottom.div_ceil(height) {
                let overlap = bottom.min((old + 1) * height) - top.max(old * height);
                let share = overlap as f32 / old_height as f32;
                let levels = self.rgb[old * self.width..][..self.width].as_flattened();
                for (sum, &level) in sums.iter_mut().zip(levels) {
                    *sum += share * f32::from(level);
                }
            }
            for (level, sum) in row.as_flattened_mut().iter_mut().zip(sums) {
                *level = sum as u8;
            }
        }
        Self { width: self.width, rgb }
    }
}
