#[macro_use]
mod sheen;
use sheen::*;
use std::f64::consts::{PI, TAU};

plugin! {
    style "liquid", "A round flask that fills with rolling waves", describe, draw {
        color: Color = "#0a9bff", "The liquid";
        swell: f64 = "1", "The height of the waves", range(0.0, 3.0);
        roll: Seconds = "2.4s", "Time for a wave to pass", range(0.1, 60.0);
        bubbles: bool = "true", "Whether bubbles rise";
    }
}

const OUTRO: f64 = 0.3;

fn describe(description: &mut Description, _: Color, _: f64, Seconds(roll): Seconds, _: bool) {
    (description.width, description.height, description.rows, description.keeps_aspect) = (128.0, 128.0, 5, true);
    (description.period, description.outro) = (roll, OUTRO);
}

fn draw(canvas: &mut Canvas, frame: &Frame, color: Color, swell: f64, Seconds(roll): Seconds, bubbles: bool) {
    let is_text = frame.cell_width > 0.0;
    let calm = 1.0 - frame.outro(OUTRO);
    let color = color.mix(Color::hex(0xFF3B30), if frame.outcome == Outcome::Failed { 1.0 - calm } else { 0.0 });
    let level = frame.value().unwrap_or(0.35 + 0.3 * frame.swing(roll));
    // From here on the flask is a circle of radius 1 around the origin.
    let scale = frame.width.min(frame.height) / 2.0;
    let place = Transform { a: scale, d: scale, e: frame.width / 2.0, f: frame.height / 2.0, ..Transform::IDENTITY };
    let inner = if is_text { 1.0 } else { 0.87 };
    canvas.begin_group(place, 1.0, 0.0);
    if !is_text {
        canvas.set_color(color).ellipse(-0.965, -0.965, 1.93, 1.93).stroke(Pen::round(0.06));
    }
    canvas.begin_group(Transform::IDENTITY, 1.0, 0.0);
    canvas.ellipse(-inner, -inner, 2.0 * inner, 2.0 * inner).clip(Rule::NonZero);
    canvas.set_color(Color::hex(0x7C7C82).opacity(if is_text { 1.0 } else { 0.16 }));
    canvas.rect(-1.0, -1.0, 2.0, 2.0, 0.0).fill(Rule::NonZero);

    // The waves die down toward empty and full, so that both are exact.
    let (surface, height) = (inner * (1.0 - 2.0 * level), 0.08 * swell * calm * (PI * level).sin().max(0.0).sqrt());
    let turn = TAU * frame.phase(roll);
    let light = color.mix(Color::hex(0xFFFFFF), 0.3);
    canvas.set_color(if is_text { color.mix(Color::hex(0), 0.3) } else { color.opacity(0.4) });
    wave(canvas, surface, height, 2.0 - turn).fill(Rule::NonZero);
    canvas.set_linear(0.0, surface, 0.0, 1.0, &[Stop(0.0, light), Stop(1.0, color.mix(Color::hex(0), 0.2))]);
    wave(canvas, surface, height, turn).fill(Rule::NonZero);
    for index in (0..6).map(f64::from).filter(|_| bubbles && !is_text) {
        let rise = (frame.phase(roll) + index * 0.382).fract();
        let (x, size) = (index * 0.2 - 0.52 + 0.04 * (TAU * rise).sin(), 0.05 + 0.05 * (index * 0.7).fract());
        canvas.set_color(Color::hex(0xFFFFFF).opacity(0.5 * calm * (PI * rise).sin() * (4.0 * level).min(1.0)));
        canvas.ellipse(x, inner + (surface + height - inner) * rise, size, size).fill(Rule::NonZero);
    }
    canvas.end().end();
}

/// Adds the outline of everything below a wave.
fn wave(canvas: &mut Canvas, surface: f64, height: f64, shift: f64) -> &mut Canvas {
    for x in (-24..=24).map(|step| f64::from(step) / 24.0) {
        canvas.line_to(x, surface + height * (3.6 * x + shift).sin());
    }
    canvas.line_to(1.0, 1.0).line_to(-1.0, 1.0).close_path()
}
