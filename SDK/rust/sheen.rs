//! sheen's plugin ABI 1.2 for Rust. `sheen_plugin.h` documents each item under the same name.
#![allow(dead_code)]

use std::ffi::{c_char, c_void, CStr, CString};
use std::marker::PhantomData;
use std::mem::size_of;
use std::ptr::null;

macro_rules! plain {
    ($($item:item)*) => { $(#[repr(C)] #[derive(Clone, Copy, Debug, PartialEq)] $item)* };
}

plain! {
    pub struct Point(pub f64, pub f64);
    pub struct Rect { pub x: f64, pub y: f64, pub width: f64, pub height: f64 }
    pub struct Transform { pub a: f64, pub b: f64, pub c: f64, pub d: f64, pub e: f64, pub f: f64 }
    pub struct Color { pub red: f64, pub green: f64, pub blue: f64, pub alpha: f64 }
    pub struct Stop(pub f64, pub Color);
    pub enum Rule { NonZero, EvenOdd }
    pub enum Cap { Butt, Round, Square }
    pub enum Join { Miter, Round, Bevel }
    pub struct Pen { pub width: f64, pub cap: Cap, pub join: Join, pub miter_limit: f64 }
    pub enum Verb { Move, Line, Curve, Close }
    pub struct Segment { pub verb: Verb, pub first: Point, pub second: Point, pub end: Point }
    pub enum Outcome { Running, Finished, Failed }

    /// A list that the host owns.
    pub struct List<'a, T> { start: *const T, count: usize, owner: PhantomData<&'a T> }
    pub struct ShapePart<'a> {
        pub path: List<'a, Segment>, pub is_filled: bool, pub is_stroked: bool, pub fill_rule: Rule, pub pen: Pen,
        pub transform: Transform, pub opacity: f64,
    }
    pub struct Shape<'a> { pub view_box: Rect, pub parts: List<'a, ShapePart<'a>> }

    pub struct Frame {
        size: usize, pub width: f64, pub height: f64, value: f64, pub time: f64, pub time_since_outcome: f64,
        pub cell_width: f64, pub cell_height: f64, pub outcome: Outcome, has_value: bool, pub leaves: bool,
    }
    /// What follows a frame since ABI 1.1.
    struct FrameFigures { label: *const c_char, count: i64, total: i64, percent: i32, is_stacked: bool }

    /// And since 1.2. The theme is four lists and a flag, which `color_at`, `track` and `ink` apply.
    struct FrameSetting { theme: [usize; 9], has_few_colors: bool, is_on_dark: bool }

    pub struct Picture { size: usize, pub width: f64, pub height: f64, pub duration: f64, host: *mut c_void }
    pub struct PictureLook { pub part: Rect, pub time: f64, pub fade: f64, pub tint: Color, pub is_crisp: bool }
    pub enum Alignment { Left, Center, Right }
    struct RawFont { family: *const c_char, size: f64, weight: i32, is_italic: bool }
    pub struct Description {
        size: usize, pub width: f64, pub height: f64, pub intro: f64, pub period: f64, pub outro: f64,
        error: *const c_char, pub rows: i32, pub keeps_aspect: bool, pub shows_value: bool, pub is_line_art: bool,
        pub is_text: bool,
    }
}

impl<'a, T> List<'a, T> {
    fn of(items: &'a [T]) -> Self { List { start: items.as_ptr(), count: items.len(), owner: PhantomData } }
}

impl<T> std::ops::Deref for List<'_, T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        if self.count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.start, self.count) } }
    }
}

impl Transform {
    pub const IDENTITY: Transform = Transform { a: 1.0, b: 0.0, c: 0.0, d: 1.0, e: 0.0, f: 0.0 };

    /// Scales each way by its own factor, and then moves.
    pub fn scale(scale_x: f64, scale_y: f64, x: f64, y: f64) -> Transform {
        Transform { a: scale_x, d: scale_y, e: x, f: y, ..Transform::IDENTITY }
    }
}

/// Whether the first `$size` bytes of `$whole` hold `$field`. A later header's struct is longer than a host's need be.
macro_rules! has {
    ($whole:expr, $size:expr, $field:expr) => { (std::ptr::addr_of!($field) as usize) - ($whole as *const _ as usize) < $size };
}

impl Color {
    /// From 0xRRGGBB.
    pub fn hex(rgb: u32) -> Color {
        let channel = |shift: u32| f64::from(rgb >> shift & 255) / 255.0;
        Color { red: channel(16), green: channel(8), blue: channel(0), alpha: 1.0 }
    }

    pub fn opacity(self, factor: f64) -> Color { Color { alpha: self.alpha * factor, ..self } }

    /// This colour at 0, and `other` at 1.
    pub fn mix(self, other: Color, amount: f64) -> Color {
        let mix = |from: f64, to: f64| from + (to - from) * amount;
        let (red, green) = (mix(self.red, other.red), mix(self.green, other.green));
        Color { red, green, blue: mix(self.blue, other.blue), alpha: mix(self.alpha, other.alpha) }
    }
}

impl Pen {
    pub fn round(width: f64) -> Pen { Pen { width, cap: Cap::Round, join: Join::Round, miter_limit: 4.0 } }
}

impl PictureLook {
    /// The whole of the first frame, smooth and unchanged.
    pub const PLAIN: PictureLook = PictureLook {
        part: Rect { x: 0.0, y: 0.0, width: 0.0, height: 0.0 }, time: 0.0, fade: 0.0,
        tint: Color { red: 0.0, green: 0.0, blue: 0.0, alpha: 0.0 }, is_crisp: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font<'a> { pub family: &'a str, pub size: f64, pub weight: i32, pub is_italic: bool }

impl Font<'_> {
    pub fn sans(size: f64) -> Self { Font { family: "sans-serif", size, weight: 400, is_italic: false } }

    fn raw(&self, family: &CStr) -> RawFont {
        RawFont { family: family.as_ptr(), size: self.size, weight: self.weight, is_italic: self.is_italic }
    }
}

/// A frame as the host holds it. A `Frame` that has been copied out of it has no figures.
#[repr(C)]
pub struct LiveFrame { frame: Frame, figures: FrameFigures, setting: FrameSetting }

impl std::ops::Deref for LiveFrame {
    type Target = Frame;
    fn deref(&self) -> &Frame { &self.frame }
}

/// Take `&LiveFrame` in place of `&Frame` in `draw` to have these. On an older host they are empty.
impl LiveFrame {
    fn figures(&self) -> Option<&FrameFigures> { has!(self, self.frame.size, self.figures.is_stacked).then(|| &self.figures) }
    fn setting(&self) -> Option<&FrameSetting> { has!(self, self.frame.size, self.setting.is_on_dark).then(|| &self.setting) }
    pub fn label(&self) -> &str { self.figures().and_then(|own| unsafe { CStr::from_ptr(own.label) }.to_str().ok()).unwrap_or("") }
    pub fn count(&self) -> Option<i64> { self.figures().map(|own| own.count).filter(|count| *count >= 0) }
    pub fn total(&self) -> Option<i64> { self.figures().map(|own| own.total).filter(|total| *total >= 0) }
    pub fn percent(&self) -> Option<i32> { self.figures().map(|own| own.percent).filter(|percent| *percent >= 0) }
    pub fn is_stacked(&self) -> bool { self.figures().map_or(false, |own| own.is_stacked) }
    pub fn has_few_colors(&self) -> bool { self.setting().map_or(false, |own| own.has_few_colors) }
    pub fn is_on_dark(&self) -> bool { self.setting().map_or(false, |own| own.is_on_dark) }
}

impl Frame {
    /// From 0 to 1, or `None` when the progress is unknown.
    pub fn value(&self) -> Option<f64> { self.has_value.then_some(self.value) }

    pub fn phase(&self, period: f64) -> f64 {
        if period > 0.0 { ((self.time / period * 16777216.0).round() / 16777216.0).rem_euclid(1.0) } else { 0.0 }
    }

    pub fn swing(&self, period: f64) -> f64 { (1.0 - (std::f64::consts::TAU * self.phase(period)).cos()) / 2.0 }

    pub fn outro(&self, duration: f64) -> f64 {
        if self.outcome == Outcome::Running { 0.0 } else { (self.time_since_outcome / duration).min(1.0) }
    }
}

impl Description {
    /// Refuses the options, with a message for the user.
    pub fn refuse(&mut self, message: &str) { self.error = lasting(message); }
}

/// Declares the canvas's table in the header's order, with a method that can be chained for each `pub` entry.
macro_rules! canvas {
    ($($visibility:vis fn $name:ident($($parameter:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        #[repr(C)]
        pub struct Canvas {
            size: usize,
            host: *mut c_void,
            $($name: unsafe extern "C" fn(*mut Canvas, $($kind),*) $(-> $result)?,)*
        }
        impl Canvas { $(canvas!(@method $visibility $name($($parameter: $kind),*) $($result)?);)* }
    };
    (@method $visibility:vis $name:ident($($parameter:ident: $kind:ty),*)) => {
        $visibility fn $name(&mut self, $($parameter: $kind),*) -> &mut Self {
            unsafe { (self.$name)(self, $($parameter),*) };
            self
        }
    };
    (@method $visibility:vis $name:ident($($parameter:ident: $kind:ty),*) $result:ty) => {
        $visibility fn $name(&mut self, $($parameter: $kind),*) -> $result { unsafe { (self.$name)(self, $($parameter),*) } }
    };
}

canvas! {
    pub fn move_to(x: f64, y: f64);
    pub fn line_to(x: f64, y: f64);
    pub fn curve_to(x1: f64, y1: f64, x2: f64, y2: f64, x: f64, y: f64);
    pub fn close_path();
    pub fn arc(x: f64, y: f64, radius: f64, start: f64, sweep: f64);
    pub fn rect(x: f64, y: f64, width: f64, height: f64, radius: f64);
    pub fn ellipse(x: f64, y: f64, width: f64, height: f64);
    fn raw_add_path(path: List<Segment>);
    fn raw_add_path_data(data: *const c_char);
    fn raw_take_path() -> List<'static, Segment>;
    pub fn length() -> f64;
    pub fn bounds() -> Rect;
    pub fn trim(from: f64, to: f64);
    pub fn fit(target: Rect);
    pub fn transform_path(transform: Transform);
    fn raw_morph(target: List<Segment>, amount: f64);
    pub fn set_color(color: Color);
    fn raw_set_linear(x1: f64, y1: f64, x2: f64, y2: f64, stops: *const Stop, count: usize);
    fn raw_set_radial(x: f64, y: f64, radius: f64, stops: *const Stop, count: usize);
    pub fn fill(rule: Rule);
    pub fn stroke(pen: Pen);
    pub fn shape(shape: &Shape);
    fn raw_text(text: *const c_char, cell: Rect, color: Color, is_bold: bool);
    pub fn begin_group(transform: Transform, opacity: f64, blur: f64);
    pub fn clip(rule: Rule);
    pub fn begin_mask();
    pub fn end();
    fn raw_fail(message: *const c_char);
    fn raw_picture(picture: &Picture, place: Rect, look: &PictureLook);
    fn raw_pixels(colors: *const Color, width: usize, height: usize, place: Rect, is_crisp: bool);
    fn raw_write(text: *const c_char, x: f64, y: f64, font: RawFont, color: Color, alignment: Alignment);
    fn raw_measure(text: *const c_char, font: RawFont) -> Rect;
    fn raw_circle(x: f64, y: f64, radius: f64);
    fn raw_dash(length: f64, gap: f64, offset: f64);
    fn raw_set_letter_spacing(spacing: f64);
    fn raw_ease(curve: *const c_char, time: f64) -> f64;
    fn raw_noise(phase: f64, steps: i32, channel: i32) -> f64;
    fn raw_color_at(own: Color, place: f64) -> Color;
    fn raw_track(own: Color) -> Color;
    fn raw_ink(color: Color, success: Color) -> Color;
}

impl Canvas {
    pub fn add_path(&mut self, path: &[Segment]) -> &mut Self { self.raw_add_path(List::of(path)) }
    pub fn add_path_data(&mut self, data: &str) -> &mut Self { self.raw_add_path_data(c_text(data).as_ptr()) }
    pub fn take_path(&mut self) -> Vec<Segment> { self.raw_take_path().to_vec() }
    pub fn morph(&mut self, target: &[Segment], amount: f64) -> &mut Self { self.raw_morph(List::of(target), amount) }
    pub fn fail(&mut self, message: &str) { self.raw_fail(c_text(message).as_ptr()); }

    pub fn picture(&mut self, picture: &Picture, place: Rect, look: PictureLook) -> &mut Self {
        self.since_1_1().raw_picture(picture, place, &look)
    }

    /// Row after row.
    pub fn pixels(&mut self, colors: &[Color], width: usize, place: Rect, is_crisp: bool) -> &mut Self {
        self.since_1_1().raw_pixels(colors.as_ptr(), width, colors.len() / width.max(1), place, is_crisp)
    }

    pub fn write(&mut self, text: &str, x: f64, y: f64, font: Font, color: Color, alignment: Alignment) -> &mut Self {
        self.since_1_1().raw_write(c_text(text).as_ptr(), x, y, font.raw(&c_text(font.family)), color, alignment)
    }

    pub fn measure(&mut self, text: &str, font: Font) -> Rect {
        self.since_1_1().raw_measure(c_text(text).as_ptr(), font.raw(&c_text(font.family)))
    }

    pub fn circle(&mut self, x: f64, y: f64, radius: f64) -> &mut Self { self.since_1_2().raw_circle(x, y, radius) }
    pub fn dash(&mut self, length: f64, gap: f64, offset: f64) -> &mut Self { self.since_1_2().raw_dash(length, gap, offset) }
    pub fn set_letter_spacing(&mut self, spacing: f64) -> &mut Self { self.since_1_2().raw_set_letter_spacing(spacing) }
    pub fn ease(&mut self, curve: &str, time: f64) -> f64 { self.since_1_2().raw_ease(c_text(curve).as_ptr(), time) }
    pub fn noise(&mut self, phase: f64, steps: i32, channel: i32) -> f64 { self.since_1_2().raw_noise(phase, steps, channel) }
    pub fn color_at(&mut self, own: Color, place: f64) -> Color { self.since_1_2().raw_color_at(own, place) }
    pub fn track(&mut self, own: Color) -> Color { self.since_1_2().raw_track(own) }
    pub fn ink(&mut self, color: Color, success: Color) -> Color { self.since_1_2().raw_ink(color, success) }

    fn since_1_1(&mut self) -> &mut Self {
        assert!(has!(self, self.size, self.raw_measure), "this style needs a newer sheen");
        self
    }

    fn since_1_2(&mut self) -> &mut Self {
        assert!(has!(self, self.size, self.raw_ink), "this style needs a newer sheen");
        self
    }

    pub fn set_linear(&mut self, x1: f64, y1: f64, x2: f64, y2: f64, stops: &[Stop]) -> &mut Self {
        self.raw_set_linear(x1, y1, x2, y2, stops.as_ptr(), stops.len())
    }

    pub fn set_radial(&mut self, x: f64, y: f64, radius: f64, stops: &[Stop]) -> &mut Self {
        self.raw_set_radial(x, y, radius, stops.as_ptr(), stops.len())
    }

    pub fn text(&mut self, text: &str, cell: Rect, color: Color, is_bold: bool) -> &mut Self {
        self.raw_text(c_text(text).as_ptr(), cell, color, is_bold)
    }
}

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Seconds(pub f64);

/// The index of the chosen name.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Choice(pub i32);

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text<'a>(*const c_char, PhantomData<&'a str>);

impl<'a> Text<'a> {
    pub fn as_str(self) -> &'a str { unsafe { CStr::from_ptr(self.0) }.to_str().unwrap_or("") }
}

pub type Colors<'a> = List<'a, Color>;

/// The types that an option can have, with their numbers in the header.
pub trait OptionType { const CODE: i32; }
impl OptionType for f64 { const CODE: i32 = 0; }
impl OptionType for i64 { const CODE: i32 = 1; }
impl OptionType for bool { const CODE: i32 = 2; }
impl OptionType for Color { const CODE: i32 = 3; }
impl OptionType for Colors<'_> { const CODE: i32 = 4; }
impl OptionType for Seconds { const CODE: i32 = 5; }
impl OptionType for Choice { const CODE: i32 = 6; }
impl OptionType for Text<'_> { const CODE: i32 = 7; }
impl OptionType for &Shape<'_> { const CODE: i32 = 8; }
impl OptionType for &Picture { const CODE: i32 = 9; }

#[repr(C)]
pub struct RawOption {
    size: usize, code: i32, name: *const c_char, default: *const c_char, summary: *const c_char,
    minimum: f64, maximum: f64, choices: *const c_char,
}

impl RawOption {
    pub fn new<T: OptionType>(name: &str, default: &str, summary: &str) -> Self {
        let (name, default, summary) = (lasting(name), lasting(default), lasting(summary));
        RawOption { size: size_of::<Self>(), code: T::CODE, name, default, summary, minimum: 0.0, maximum: 0.0, choices: null() }
    }

    pub fn range(self, minimum: f64, maximum: f64) -> Self { RawOption { minimum, maximum, ..self } }
    pub fn choices(self, names: &str) -> Self { RawOption { choices: lasting(names), ..self } }
}

#[repr(C)]
pub struct RawStyle {
    size: usize, name: *const c_char, summary: *const c_char, options: List<'static, RawOption>,
    describe: *const (), draw: *const (), array_context: *const (),
}

impl RawStyle {
    pub fn new(name: &str, summary: &str, options: Vec<RawOption>, describe: *const (), draw: *const ()) -> &'static Self {
        let (name, summary, options) = (lasting(name), lasting(summary), List::of(options.leak()));
        Box::leak(Box::new(RawStyle { size: size_of::<Self>(), name, summary, options, describe, draw, array_context: null() }))
    }
}

#[repr(C)]
pub struct RawPlugin { major: u32, minor: u32, size: usize, styles: List<'static, &'static RawStyle> }

impl RawPlugin {
    pub fn new(styles: Vec<&'static RawStyle>) -> &'static Self {
        Box::leak(Box::new(RawPlugin { major: 1, minor: 2, size: size_of::<Self>(), styles: List::of(styles.leak()) }))
    }
}

fn c_text(text: &str) -> CString { CString::new(text.replace('\0', "")).unwrap_or_default() }

fn lasting(text: &str) -> *const c_char { c_text(text).into_raw() }

/// A panic must not unwind into the host. Gives its message, if there was one.
pub fn panic_in(body: impl FnOnce()) -> Option<String> {
    let cause = std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)).err()?;
    let text = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
    Some(format!("it panicked: {}", text.unwrap_or("no message")))
}

/// Exports styles. The option list gives both the descriptor and the parameters of `describe` and `draw`, so a
/// mismatch does not compile. After an option's summary may come `range(low, high)` or `choices("a,b")`.
macro_rules! plugin {
    ($(style $name:literal, $summary:literal, $describe:path, $draw:path {
        $($key:ident: $kind:ty = $default:literal, $about:literal $(, $limit:ident $bounds:tt)?;)*
    })+) => {
        #[no_mangle]
        pub extern "C" fn sheen_plugin() -> &'static sheen::RawPlugin {
            sheen::RawPlugin::new(vec![$({
                extern "C" fn sheen_describe(description: &mut sheen::Description, $($key: $kind),*) {
                    if let Some(message) = sheen::panic_in(|| $describe(description, $($key),*)) { description.refuse(&message) }
                }
                extern "C" fn sheen_draw(canvas: &mut sheen::Canvas, frame: &sheen::LiveFrame, $($key: $kind),*) {
                    if let Some(message) = sheen::panic_in(|| $draw(canvas, frame, $($key),*)) { canvas.fail(&message) }
                }
                let options = vec![$(sheen::RawOption::new::<$kind>(stringify!($key), $default, $about)$(.$limit $bounds)?),*];
                sheen::RawStyle::new($name, $summary, options, sheen_describe as *const (), sheen_draw as *const ())
            }),+])
        }
    };
}
