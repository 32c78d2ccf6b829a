#[macro_use]
mod sheen;
use sheen::*;

// Each option becomes a parameter of the two functions, and a key for --set.
plugin! {
    style "comet", "A comet with a glowing head", describe, draw {
        head: Color = "#22d3ee", "The comet's head";
        tail: Color = "#7c3aed", "The far end of its tail";
        pulse: Seconds = "1.6s", "One throb of its glow", range(0.1, 60.0);
    }
}

fn describe(description: &mut Description, _head: Color, _tail: Color, Seconds(pulse): Seconds) {
    (description.period, description.outro) = (2.0 * pulse, 0.25);
}

fn draw(canvas: &mut Canvas, frame: &Frame, head: Color, tail: Color, Seconds(pulse): Seconds) {
    let (width, height) = (frame.width, frame.height);
    // color_at, track and ink give it the options that all styles have: colors, track, success and failure.
    let (head, tail) = (canvas.color_at(head, 1.0), canvas.color_at(tail, 0.0));
    let (head, tail) = (canvas.ink(head, Color::hex(0x34C759)), canvas.ink(tail, Color::hex(0x34C759)));

    // With no value, the comet flies to and fro.
    let start = if frame.value().is_none() { width * 0.7 * frame.swing(2.0 * pulse) } else { 0.0 };
    let end = start + width * frame.value().unwrap_or(0.3);

    // Text cells cannot show thin or round things, so there the bar is a full row with square ends.
    let is_text = frame.cell_width > 0.0;
    let (thickness, radius) = if is_text { (height, 0.0) } else { (height * 0.4, height) };
    let top = (height - thickness) / 2.0;
    let track = canvas.track(Color::hex(0x7C7C82).opacity(if is_text { 1.0 } else { 0.3 }));
    canvas.set_color(track).rect(0.0, top, width, thickness, radius).fill(Rule::NonZero);

    let glow = if frame.outcome == Outcome::Running { 0.5 + 0.4 * frame.swing(pulse) } else { 0.0 };
    let stops = [Stop(0.0, tail), Stop(0.85, head), Stop(1.0, head.mix(Color::hex(0xFFFFFF), glow))];
    canvas.set_linear(start, 0.0, end, 0.0, &stops);
    canvas.begin_group(Transform::IDENTITY, if is_text { 0.0 } else { glow }, height * 0.14);
    canvas.rect(start, top, end - start, thickness, radius).fill(Rule::NonZero).end();
    canvas.rect(start, top, end - start, thickness, radius).fill(Rule::NonZero);
}
