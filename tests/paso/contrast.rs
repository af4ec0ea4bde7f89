//! Text meets WCAG 2's level AA, a contrast of 4.5, on every ground that it is drawn on.

use egui::Color32;
use paso::figure::{DARK, LIGHT, contrast, ink_on};

#[test]
fn the_measure_gives_wcags_own_figures() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Color32::from_gray(0x77), Color32::WHITE) - 4.48).abs() < 0.01);
}

#[test]
fn every_ink_can_be_read_on_its_grounds() {
    let mut faint = Vec::new();
    for p in [&LIGHT, &DARK] {
        let tones = [
            p.mud,
            p.open,
            p.closed,
            p.current,
            p.path,
            p.thief,
            p.vigilance,
            p.flight,
            p.blocked,
            p.dx,
            p.dy,
        ];
        let mut pairs = vec![(p.card, p.accent)];
        for ink in [p.ink, p.muted].into_iter().chain(tones.map(|tone| tone.ink)) {
            pairs.extend([p.page, p.card, p.control, p.floor].map(|ground| (ink, ground)));
        }
        for tone in tones {
            pairs.extend([(tone.ink, tone.fill), (p.ink, tone.fill), (p.card, tone.ink)]);
        }
        let blends =
            (0..=20).map(|share| p.floor.lerp_to_gamma(p.vigilance.ink, share as f32 / 20.0));
        pairs.extend(blends.map(|ground| (ink_on(ground), ground)));
        faint.extend(
            pairs
                .into_iter()
                .map(|(ink, ground)| (ink, ground, contrast(ink, ground)))
                .filter(|pair| pair.2 < 4.5),
        );
    }
    assert_eq!(faint, []);
}
