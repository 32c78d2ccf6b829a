/* The boundary between sheen and a style plugin. A plugin is a shared library that exports sheen_plugin().
 *
 * Versions. A host loads every plugin of its own major version. Within one, structs that start with `size` grow only
 * at their end, and nothing else changes. Before using a member that is newer than 1.0, test it with SHEEN_HAS.
 *
 * Ownership. Neither side ever frees the other's memory. What sheen_plugin() returns must stay valid and unchanged
 * for good: the library is never closed. What the host passes to a function is valid until that function returns.
 *
 * Threads. describe and draw may run on several threads at once, and for frames in any order. They must be pure: the
 * same arguments give the same picture, with no clock, file, random number or memory of an earlier frame.
 *
 * Text is UTF-8. x grows to the right and y downward. Every number must be finite. */
#ifndef SHEEN_PLUGIN_H
#define SHEEN_PLUGIN_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SHEEN_ABI_MAJOR 1
#define SHEEN_ABI_MINOR 2

/* Whether the sized struct at `pointer` is new enough to have `member`. */
#define SHEEN_HAS(pointer, member) \
  ((size_t)((const char *)(&(pointer)->member + 1) - (const char *)(pointer)) <= (pointer)->size)

/* ---- Values ---- */

typedef struct { double x, y; } SheenPoint;
typedef struct { double x, y, width, height; } SheenRect;
/* As SVG's matrix(): x' = ax + cy + e, y' = bx + dy + f. */
typedef struct { double a, b, c, d, e, f; } SheenTransform;
/* sRGB with straight alpha, each from 0 to 1. */
typedef struct { double red, green, blue, alpha; } SheenColor;
/* From 1 to 256 colours. */
typedef struct { const SheenColor *colors; size_t count; } SheenColorList;
/* A colour at a place from 0 to 1 along a gradient. */
typedef struct { double offset; SheenColor color; } SheenStop;

enum { SHEEN_NONZERO, SHEEN_EVENODD };
enum { SHEEN_CAP_BUTT, SHEEN_CAP_ROUND, SHEEN_CAP_SQUARE };
enum { SHEEN_JOIN_MITER, SHEEN_JOIN_ROUND, SHEEN_JOIN_BEVEL };
/* A miter_limit of 0 stands for the usual 4. */
typedef struct { double width; int32_t cap, join; double miter_limit; } SheenPen;

enum { SHEEN_MOVE, SHEEN_LINE, SHEEN_CURVE, SHEEN_CLOSE };
/* Only a curve uses the two control points, and a close uses no point at all. */
typedef struct { int32_t verb; SheenPoint first, second, end; } SheenSegment;
typedef struct { const SheenSegment *segments; size_t count; } SheenPath;

/* One path of a shape. `transform` maps the path and its pen into the view box. */
typedef struct {
  SheenPath path;
  bool is_filled, is_stroked;
  int32_t fill_rule;
  SheenPen pen;
  SheenTransform transform;
  double opacity;
} SheenShapePart;

/* A one-colour drawing, which the user gave as an SVG file or as path data. */
typedef struct { SheenRect view_box; const SheenShapePart *parts; size_t part_count; } SheenShape;

/* Since 1.1. An image in its own colours, which the user gave as a file. Its size is 0 by 0 when there is none. */
typedef struct {
  size_t size;
  /* In its own pixels. */
  double width, height;
  /* The seconds that an animation takes to repeat, or 0 for a still. */
  double duration;
  /* The host's own. */
  void *host;
} SheenPicture;

/* How to draw a picture. All zeros is the whole of its first frame, smooth and unchanged. */
typedef struct {
  /* The part to show, in the picture's own pixels. One with no width stands for all of it. */
  SheenRect part;
  /* The seconds into an animation, which repeats. */
  double time;
  /* From 0, which is opaque, to 1. */
  double fade;
  /* Laid over the picture as strongly as its alpha says. */
  SheenColor tint;
  /* Whether its pixels stay squares, as pixel art needs. */
  bool is_crisp;
} SheenPictureLook;

/* `size` is the height of an em. A null family is "sans-serif", and a weight of 0 is 400; 700 is bold. */
typedef struct { const char *family; double size; int32_t weight; bool is_italic; } SheenFont;
enum { SHEEN_LEFT, SHEEN_CENTER, SHEEN_RIGHT };

/* ---- Frames ---- */

enum { SHEEN_RUNNING, SHEEN_FINISHED, SHEEN_FAILED };

/* Since 1.2. The colours that the user has chosen. A list is empty, or has one colour but for `colors`. Most styles
 * need not read them: the canvas's color_at, track and ink apply them. */
typedef struct { SheenColorList colors, track, success, failure; bool keeps_colors; } SheenTheme;

/* Everything that a style may know when it draws. */
typedef struct {
  size_t size;
  /* Pixels in an image; 8 by 16 units a cell in a terminal's text. */
  double width, height;
  /* From 0 to 1, already eased. 0 when has_value is false, which means that the progress is unknown. */
  double value;
  /* Seconds since the start, and since the work finished or failed. */
  double time, time_since_outcome;
  /* Both 0 when the output is pixels. A text cell shows two colours: avoid hairlines and round ends there. */
  double cell_width, cell_height;
  int32_t outcome;
  bool has_value;
  /* Whether the bar goes away after its outro. Otherwise its last picture stays on screen. */
  bool leaves;

  /* Since 1.1. The bar's label, as plain text; never null. */
  const char *label;
  /* The numbers beside the picture, never eased. Each is -1 where there is none. */
  int64_t count, total;
  int32_t percent;
  /* Whether other bars lie right above or below, so that one which fills its rows would merge with them. */
  bool is_stacked;

  /* Since 1.2. */
  SheenTheme theme;
  /* Whether a gradient would break into bands, and whether the output is a terminal that is known to be dark. */
  bool has_few_colors, is_on_dark;
} SheenFrame;

/* ---- Drawing ---- */

/* Records one frame. It has a current path, which starts empty, and a current paint, which starts black.
 *
 * Each function below is for the thread that draw was called on, until draw returns. Each copies what it needs
 * before it returns, so pointers into the stack are fine; only `take_path` hands memory the other way. A mistake, such as
 * a NaN, an `end` too many or a scene over 16 MB, fails the frame with a message. Later calls then do nothing. */
typedef struct SheenCanvas SheenCanvas;
struct SheenCanvas {
  size_t size;
  /* The host's own. */
  void *host;

  /* Starts a subpath. Drawing thread only; keeps nothing. */
  void (*move_to)(SheenCanvas *, double x, double y);
  /* Adds a line, or starts a subpath if the path is empty. Drawing thread only; keeps nothing. */
  void (*line_to)(SheenCanvas *, double x, double y);
  /* Adds a cubic curve: two control points, then its end. Drawing thread only; keeps nothing. */
  void (*curve_to)(SheenCanvas *, double x1, double y1, double x2, double y2, double x, double y);
  /* Closes the subpath. Drawing thread only; keeps nothing. */
  void (*close_path)(SheenCanvas *);
  /* Adds a line to the arc, then the arc. Radians, clockwise from three o'clock. Drawing thread only; keeps nothing. */
  void (*arc)(SheenCanvas *, double x, double y, double radius, double start, double sweep);
  /* Adds a rectangle whose corners have `radius`. Drawing thread only; keeps nothing. */
  void (*rect)(SheenCanvas *, double x, double y, double width, double height, double radius);
  /* Adds the ellipse that fills a rectangle. Drawing thread only; keeps nothing. */
  void (*ellipse)(SheenCanvas *, double x, double y, double width, double height);
  /* Adds segments. Drawing thread only; they are copied and stay yours. */
  void (*add_path)(SheenCanvas *, SheenPath path);
  /* Adds SVG path data, such as "M0 0h10v10z". Drawing thread only; the text is copied and stays yours. */
  void (*add_path_data)(SheenCanvas *, const char *data);

  /* Takes the current path away. Drawing thread only; the segments are the host's, valid until draw returns. */
  SheenPath (*take_path)(SheenCanvas *);
  /* The current path's arc length. Drawing thread only; keeps nothing. */
  double (*length)(SheenCanvas *);
  /* The current path's tight bounds, or all zeros if it is empty. Drawing thread only; keeps nothing. */
  SheenRect (*bounds)(SheenCanvas *);
  /* Cuts the current path to the stretch between two fractions of its length. Drawing thread only; keeps nothing. */
  void (*trim)(SheenCanvas *, double from, double to);
  /* Scales the current path evenly to fit `target`, and centres it there. Drawing thread only; keeps nothing. */
  void (*fit)(SheenCanvas *, SheenRect target);
  /* Maps the current path. Drawing thread only; keeps nothing. */
  void (*transform_path)(SheenCanvas *, SheenTransform transform);
  /* Moves the current path toward `target`, which it equals at 1. Drawing thread only; `target` stays yours. */
  void (*morph)(SheenCanvas *, SheenPath target, double amount);

  /* Sets the paint to one colour. Drawing thread only; keeps nothing. */
  void (*set_color)(SheenCanvas *, SheenColor color);
  /* Sets the paint to a gradient of at most 1024 ascending stops. Drawing thread only; they are copied. */
  void (*set_linear)(SheenCanvas *, double x1, double y1, double x2, double y2, const SheenStop *stops, size_t count);
  /* The same, from a centre outward. Drawing thread only; the stops are copied. */
  void (*set_radial)(SheenCanvas *, double x, double y, double radius, const SheenStop *stops, size_t count);

  /* Fills the current path with the paint, and empties the path. Drawing thread only; keeps nothing. */
  void (*fill)(SheenCanvas *, int32_t rule);
  /* Strokes the current path with the paint, and empties the path. Drawing thread only; keeps nothing. */
  void (*stroke)(SheenCanvas *, SheenPen pen);
  /* Draws a shape with the paint, in its view box's coordinates. Drawing thread only; `shape` stays its owner's. */
  void (*shape)(SheenCanvas *, const SheenShape *shape);
  /* Lays characters on a grid whose first cell is `cell`. Control characters are replaced.
   * Drawing thread only; the text is copied and stays yours. */
  void (*text)(SheenCanvas *, const char *text, SheenRect cell, SheenColor color, bool is_bold);

  /* Until `end`, what is drawn is transformed, blurred (by a Gaussian's standard deviation) and faded as one.
   * Groups and masks nest at most 32 deep. Drawing thread only; keeps nothing. */
  void (*begin_group)(SheenCanvas *, SheenTransform transform, double opacity, double blur);
  /* Clips the whole open group to the current path, and empties the path. Drawing thread only; keeps nothing. */
  void (*clip)(SheenCanvas *, int32_t rule);
  /* Until `end`, what is drawn is the open group's mask: the group shows as far as that is opaque.
   * Drawing thread only; keeps nothing. */
  void (*begin_mask)(SheenCanvas *);
  /* Ends the innermost group or mask. Drawing thread only; keeps nothing. */
  void (*end)(SheenCanvas *);

  /* Fails the frame. The user sees `message`. Drawing thread only; the text is copied and stays yours. */
  void (*fail)(SheenCanvas *, const char *message);

  /* Since 1.1. */

  /* Stretches a picture, which must be an option's value, over `box`. `look` may be null.
   * Drawing thread only; keeps nothing. */
  void (*picture)(SheenCanvas *, const SheenPicture *picture, SheenRect box, const SheenPictureLook *look);
  /* Stretches pixel art over `box`, row after row. Unlike rectangles that abut, it shows no seams.
   * Drawing thread only; the colours are copied. */
  void (*pixels)(SheenCanvas *, const SheenColor *colors, size_t width, size_t height, SheenRect box, bool is_crisp);
  /* Writes a line of real text in any script, aligned at a point on its baseline. It is never markup.
   * Drawing thread only; the text and the family are copied. */
  void (*write)(SheenCanvas *, const char *text, double x, double y, SheenFont font, SheenColor color, int32_t alignment);
  /* The room that such a line takes, with the left end of its baseline at zero. Drawing thread only; keeps nothing. */
  SheenRect (*measure)(SheenCanvas *, const char *text, SheenFont font);

  /* Since 1.2. */

  /* Adds a circle, clockwise from twelve o'clock. Drawing thread only; keeps nothing. */
  void (*circle)(SheenCanvas *, double x, double y, double radius);
  /* Cuts the current path into dashes, starting `offset` into the pattern. Drawing thread only; keeps nothing. */
  void (*dash)(SheenCanvas *, double length, double gap, double offset);
  /* Sets the room that write and measure add between letters, which starts at 0. Drawing thread only; keeps nothing. */
  void (*set_letter_spacing)(SheenCanvas *, double spacing);
  /* A curve such as "ease-out" or "cubic-bezier(0.3, 1.5, 0.6, 1)", at a time from 0 to 1.
   * Drawing thread only; the text stays yours. */
  double (*ease)(SheenCanvas *, const char *curve, double time);
  /* From 0 to 1, wandering smoothly through `steps` random levels as `phase` goes from one whole number to the next,
   * and then again. Each channel has its own. Drawing thread only; keeps nothing. */
  double (*noise)(SheenCanvas *, double phase, int32_t steps, int32_t channel);
  /* The colour at a place from 0 to 1 along the user's colours, or else `own`. Drawing thread only; keeps nothing. */
  SheenColor (*color_at)(SheenCanvas *, SheenColor own, double place);
  /* The user's track, or else `own`, tinted after a failure. Drawing thread only; keeps nothing. */
  SheenColor (*track)(SheenCanvas *, SheenColor own);
  /* `color` as the ending turns it: into the user's colour for that, or else red or `success`. A colour that the user
   * has chosen, or that is `success` already, flashes and stays. Drawing thread only; keeps nothing. */
  SheenColor (*ink)(SheenCanvas *, SheenColor color, SheenColor success);
};

/* ---- Describing styles ---- */

/* What follows from a style's options. The host fills in defaults, which describe may change. */
typedef struct {
  size_t size;
  /* The default size of an export, in pixels: 480 by 24. */
  double width, height;
  /* Seconds until the motion repeats, of one repetition (0 for none), and of the closing animation. */
  double intro, period, outro;
  /* Set it to refuse the options. It must stay valid after describe returns, as a string literal does. */
  const char *error;
  /* The default height in a terminal, from 1 to 64. It starts as 0, which takes it from the width and the height. */
  int32_t rows;
  /* Whether the picture keeps its proportions, where by default it stretches across the line. */
  bool keeps_aspect;
  /* True unless the value cannot be read off the picture. */
  bool shows_value;
  /* Whether text cells should use braille dots, which suit thin lines, and not blocks. */
  bool is_line_art;
  /* Since 1.1. Whether the picture is nothing but characters, and so never needs pixels or colour. */
  bool is_text;
} SheenDescription;

/* An option's type, and the C type that describe and draw receive for it. */
enum { SHEEN_NUMBER, SHEEN_INTEGER, SHEEN_FLAG, SHEEN_COLOR, SHEEN_COLORS, SHEEN_DURATION, SHEEN_CHOICE, SHEEN_TEXT,
       SHEEN_SHAPE, SHEEN_PICTURE };
#define SHEEN_TYPE_NUMBER double
#define SHEEN_TYPE_INTEGER int64_t
#define SHEEN_TYPE_FLAG bool
#define SHEEN_TYPE_COLOR SheenColor
#define SHEEN_TYPE_COLORS SheenColorList
#define SHEEN_TYPE_DURATION double /* seconds */
#define SHEEN_TYPE_CHOICE int32_t /* the choice's index */
#define SHEEN_TYPE_TEXT const char *
#define SHEEN_TYPE_SHAPE const SheenShape *
#define SHEEN_TYPE_PICTURE const SheenPicture * /* since 1.1; its default is "" */

typedef struct {
  size_t size;
  int32_t type;
  /* Letters, digits and hyphens. An underscore is shown as a hyphen. */
  const char *name;
  /* As a user would write it: "0.5", "teal", "300ms", "M0 0h10". */
  const char *default_value;
  const char *summary;
  /* For a number, an integer or a duration. When both are 0, a billion either way is allowed. */
  double minimum, maximum;
  /* For a choice: the names, with commas between. */
  const char *choices;
} SheenOption;

/* One option's value, for styles that take an array. */
typedef union {
  double number;
  int64_t integer;
  bool flag;
  SheenColor color;
  SheenColorList colors;
  int32_t choice;
  const char *text;
  const SheenShape *shape;
  const SheenPicture *picture;
} SheenValue;

typedef void (*SheenFunction)(void);

typedef struct {
  size_t size;
  /* What users type: letters, digits, hyphens and underscores, at most 64. */
  const char *name;
  const char *summary;
  /* At most 64. */
  const SheenOption *options;
  size_t option_count;
  /* void describe(SheenDescription *, one argument for each option). May be null. Any thread; keeps no argument. */
  SheenFunction describe;
  /* void draw(SheenCanvas *, const SheenFrame *, one argument for each option). Any thread; keeps no argument. */
  SheenFunction draw;
  /* For languages that cannot declare such functions. When it is not null, both take two arguments in place of the
   * options: `const SheenValue *values` and this pointer. */
  void *array_context;
} SheenStyle;

typedef struct {
  /* These two come first in every version. */
  uint32_t abi_major, abi_minor;
  size_t size;
  /* From 1 to 256. */
  const SheenStyle *const *styles;
  size_t style_count;
} SheenPlugin;

/* The entry. It is called on one thread, once for each time that the host loads the library, and the plugin owns
 * what it returns. */
#ifndef __swift__
__attribute__((visibility("default"))) const SheenPlugin *sheen_plugin(void);
#endif

/* ---- Declaring styles in C ----
 *
 *   #define POLE_OPTIONS(OPTION)                        \
 *     OPTION(COLOR, color, "crimson", "The stripes")    \
 *     OPTION(NUMBER, speed, "2", "Stripes a second", .minimum = 0.1, .maximum = 20)
 *   SHEEN_STYLE(pole, "pole", "A barber's pole", POLE_OPTIONS)
 *   SHEEN_PLUGIN(&pole)
 *
 * That declares the two functions that you then write, so a parameter of the wrong type does not compile:
 *
 *   static void pole_describe(SheenDescription *description, SheenColor color, double speed)
 *   static void pole_draw(SheenCanvas *canvas, const SheenFrame *frame, SheenColor color, double speed) */

#define SHEEN_PARAMETER_(kind, ...) , SHEEN_TYPE_##kind
#define SHEEN_OPTION_(kind, key, value, ...) \
  {.size = sizeof(SheenOption), .type = SHEEN_##kind, .name = #key, .default_value = value, .summary = __VA_ARGS__},

#define SHEEN_STYLE(id, name, summary, OPTIONS)                                                                  \
  static void id##_describe(SheenDescription * OPTIONS(SHEEN_PARAMETER_));                                       \
  static void id##_draw(SheenCanvas *, const SheenFrame * OPTIONS(SHEEN_PARAMETER_));                            \
  static const SheenOption id##_options[] = {OPTIONS(SHEEN_OPTION_){.size = 0}};                                 \
  static const SheenStyle id = {sizeof(SheenStyle), name, summary, id##_options,                                 \
                                sizeof id##_options / sizeof(SheenOption) - 1, (SheenFunction)id##_describe,     \
                                (SheenFunction)id##_draw, NULL};

#define SHEEN_PLUGIN(...)                                                                             \
  const SheenPlugin *sheen_plugin(void) {                                                             \
    static const SheenStyle *const styles[] = {__VA_ARGS__};                                          \
    static const SheenPlugin plugin = {SHEEN_ABI_MAJOR, SHEEN_ABI_MINOR, sizeof(SheenPlugin), styles, \
                                       sizeof styles / sizeof styles[0]};                             \
    return &plugin;                                                                                   \
  }

/* ---- Helpers: pure, for any thread ---- */

#define SHEEN_IDENTITY ((SheenTransform){1, 0, 0, 1, 0, 0})

/* Scales each way by its own factor, and then moves. */
static inline SheenTransform sheen_scale(double scale_x, double scale_y, double x, double y) {
  SheenTransform transform = {scale_x, 0, 0, scale_y, x, y};
  return transform;
}

/* How far time is through a cycle, from 0 up to 1. Rounded so that times a period apart give the same picture. */
static inline double sheen_phase(const SheenFrame *frame, double period) {
  double cycles = period > 0 ? round(frame->time / period * 16777216) / 16777216 : 0;
  return cycles - floor(cycles);
}

/* Goes smoothly from 0 to 1 and back once in each period. */
static inline double sheen_swing(const SheenFrame *frame, double period) {
  return (1 - cos(6.283185307179586 * sheen_phase(frame, period))) / 2;
}

/* How far a closing animation has come: 0 while the work runs, and 1 once `duration` has passed. */
static inline double sheen_outro(const SheenFrame *frame, double duration) {
  if (frame->outcome == SHEEN_RUNNING) return 0;
  return frame->time_since_outcome >= duration ? 1 : frame->time_since_outcome / duration;
}

/* From 0xRRGGBB. */
static inline SheenColor sheen_hex(uint32_t rgb, double alpha) {
  SheenColor color = {(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, alpha};
  return color;
}

/* `from` at 0, and `to` at 1. */
static inline SheenColor sheen_mix(SheenColor from, SheenColor to, double amount) {
  SheenColor color = {from.red + (to.red - from.red) * amount, from.green + (to.green - from.green) * amount,
                      from.blue + (to.blue - from.blue) * amount, from.alpha + (to.alpha - from.alpha) * amount};
  return color;
}

#ifdef __cplusplus
}
#endif

#endif
