//! What each ink looks like on light and on dark paper.

use crate::scene::{Ink, Paint};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub percent_opaque: u8,
}

impl Theme {
    /// An ink as text or a line, as the inside of a marker, and as a region.
    fn shades(self, ink: Ink) -> [u32; 3] {
        let (light, dark) = match ink {
            Ink::Text => ([0x1d2027; 3], [0xe8eaf0; 3]),
            Ink::Muted => ([0x5d6472, 0x8a91a0, 0x8a91a0], [0xa3aab9, 0x7d8494, 0x7d8494]),
            Ink::Grid => ([0xe9ebf0; 3], [0x2a2e37; 3]),
            Ink::Paper => ([0xffffff; 3], [0x16181d; 3]),
            Ink::Blue => ([0x3d5ef0, 0x486afb, 0x7f93ff], [0x8c9eff, 0x6683ff, 0x5870f0]),
            Ink::Magenta => ([0xc214c1, 0xfd46fc, 0xff7cfe], [0xff7cfe, 0xfd46fc, 0xc845c7]),
            Ink::Teal => ([0x007566, 0x12b39d, 0x3cc7b2], [0x3fd0bb, 0x1fb8a2, 0x14907f]),
            Ink::Amber => ([0x995900, 0xf5a524, 0xf7b244], [0xf5b04a, 0xe89a1c, 0xb0751a]),
            Ink::Violet => ([0x7446d8, 0x9468f2, 0xab89f5], [0xbd9dff, 0xa279ff, 0x825ad8]),
            Ink::Red => ([0xcc2936, 0xf04c57, 0xf5848b], [0xff8a90, 0xf5606a, 0xc2444d]),
        };
        if self == Theme::Dark { dark } else { light }
    }

    pub fn colour(self, paint: impl Into<Paint>) -> Colour {
        self.shade(paint.into(), 0)
    }

    /// The inside of a marker, which is brighter than its outline.
    pub fn marker_colour(self, paint: Paint) -> Colour {
        self.shade(paint, 1)
    }

    fn shade(self, paint: Paint, shade: usize) -> Colour {
        let channels = |hex: u32| [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8];
        let mut rgb = channels(self.shades(paint.ink)[if paint.tint.is_some() { 2 } else { shade }]);
        if let Some(strength) = paint.tint {
            for (channel, paper) in rgb.iter_mut().zip(channels(self.shades(Ink::Paper)[0]).map(f64::from)) {
                *channel = (paper + strength * (f64::from(*channel) - paper)).round() as u8;
            }
        }
        Colour { rgb, percent_opaque: (100.0 * paint.opacity.clamp(0.0, 1.0)).round() as u8 }
    }
}
