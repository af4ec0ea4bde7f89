//! The theme: every colour that has a meaning, light and dark.
//!
//! The hues follow Okabe and Ito's set for colour blindness, and no meaning rests on hue alone.

use ecolor::{Color32, Rgba};

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// As WCAG 2 measures it: from 1, for none, to 21.
pub fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] =
        [a, b].map(Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
    a.max(b) / a.min(b)
}

/// For words on a blend of colours. On any ground, one of black and white can be read.
pub fn ink_on(ground: Color32) -> Color32 {
    let is_light = contrast(ground, Color32::BLACK) > contrast(ground, Color32::WHITE);
    if is_light { Color32::BLACK } else { Color32::WHITE }
}

/// One meaning: `ink` for words and lines, and `fill` to go behind them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub ink: Color32,
    pub fill: Color32,
}

const fn tone(ink: u32, fill: u32) -> Tone {
    Tone { ink: rgb(ink), fill: rgb(fill) }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    pub page: Color32,
    pub card: Color32,
    /// Buttons, and other surfaces on a card.
    pub control: Color32,
    pub rule: Color32,
    pub ink: Color32,
    pub muted: Color32,
    /// The chosen option and the main button. Text on it is `card`.
    pub accent: Color32,
    pub floor: Color32,
    pub wall: Color32,
    pub mud: Tone,
    pub open: Tone,
    pub closed: Tone,
    pub current: Tone,
    /// A*, and the path that it finds.
    pub path: Tone,
    /// Next-step, and the trail that it leaves.
    pub thief: Tone,
    pub vigilance: Tone,
    pub flight: Tone,
    pub blocked: Tone,
    pub dx: Tone,
    pub dy: Tone,
    pub road: Color32,
    pub road_paint: Color32,
    pub pavement: Color32,
    pub kerb: Color32,
}

pub static LIGHT: Palette = Palette {
    is_dark: false,
    page: rgb(0xF1EEE7),
    card: rgb(0xFFFFFF),
    control: rgb(0xEFEDE7),
    rule: rgb(0xDAD6CC),
    ink: rgb(0x1C2230),
    muted: rgb(0x596173),
    accent: rgb(0x27344F),
    floor: rgb(0xFAF8F3),
    wall: rgb(0x3C465C),
    mud: tone(0x63421A, 0xDCC29A),
    open: tone(0x0A5AA8, 0xD3E9FC),
    closed: tone(0x453F5E, 0xBFB9D6),
    current: tone(0x755300, 0xFFE88F),
    path: tone(0x056243, 0xA8E6C7),
    thief: tone(0x9C4400, 0xFCD5A9),
    vigilance: tone(0xA1146A, 0xF9D0E9),
    flight: tone(0x2445B8, 0xD5DDFF),
    blocked: tone(0xB82214, 0xFCDDD8),
    dx: tone(0x036A78, 0xCDF0F3),
    dy: tone(0x6536C0, 0xE6DCFA),
    road: rgb(0x565D6B),
    road_paint: rgb(0x8D94A1),
    pavement: rgb(0xE4DDCB),
    kerb: rgb(0xB9B19C),
};

pub static DARK: Palette = Palette {
    is_dark: true,
    page: rgb(0x11141B),
    card: rgb(0x1B202B),
    control: rgb(0x2A3140),
    rule: rgb(0x363E4F),
    ink: rgb(0xECEEF3),
    muted: rgb(0xA6AEBF),
    accent: rgb(0xD5DDF0),
    floor: rgb(0x232937),
    wall: rgb(0x8793AD),
    mud: tone(0xEBCB9C, 0x58432A),
    open: tone(0x8CC8FF, 0x17416B),
    closed: tone(0xE0DCF0, 0x55516E),
    current: tone(0xFFDD66, 0x5E4B0C),
    path: tone(0x74E6B4, 0x12583F),
    thief: tone(0xFFB46B, 0x69401A),
    vigilance: tone(0xFF9CD6, 0x66244D),
    flight: tone(0xAFC0FF, 0x2B3B7A),
    blocked: tone(0xFF968A, 0x5E2420),
    dx: tone(0x62DCEA, 0x12454C),
    dy: tone(0xC9ADFF, 0x3F2D6B),
    road: rgb(0x242936),
    road_paint: rgb(0x525A6D),
    pavement: rgb(0x4B5265),
    kerb: rgb(0x6A7289),
};

impl Palette {
    /// A node that the search from the goal has closed. Its open ones are in `dy`.
    pub(crate) fn closed_back(&self) -> Color32 {
        self.dy.fill.lerp_to_gamma(self.dy.ink, 0.18)
    }

    pub fn ghost(&self, index: usize) -> Tone {
        [self.blocked, self.vigilance, self.dx, self.thief][index]
    }

    /// The tone that a sentence asks for with `[name:words]`.
    pub fn tone(&self, name: &str) -> Option<Tone> {
        Some(match name {
            "open" => self.open,
            "closed" => self.closed,
            "current" => self.current,
            "path" => self.path,
            "thief" => self.thief,
            "vigilance" => self.vigilance,
            "flight" => self.flight,
            "blocked" => self.blocked,
            "dx" => self.dx,
            "dy" => self.dy,
            "blinky" => self.ghost(0),
            "pinky" => self.ghost(1),
            "inky" => self.ghost(2),
            "clyde" => self.ghost(3),
            _ => return None,
        })
    }
}
