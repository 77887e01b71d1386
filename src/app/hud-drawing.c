#include "app/hud-drawing.h"

#include "base/number.h"

#define MARGIN 10.0 /* pixels, as around the view's menus */

static const LiftColor white = {1, 1, 1};
static const LiftColor pale = {0.78, 0.81, 0.85};
static const LiftColor glass = {0.05, 0.06, 0.08};
static const LiftColor green = {0.34, 0.89, 0.54};
static const LiftColor amber = {1, 0.75, 0.16};
static const LiftColor red = {1, 0.38, 0.33};
static const double glass_opacity = 0.7;

/* Text and boxes. All sizes follow the pen's em. */

static PangoLayout *new_text(const LiftPen *pen, const char *text, double size, double room) {
  g_autoptr(PangoAttrList) style = pango_attr_list_new();
  pango_attr_list_insert(style, pango_attr_size_new_absolute((int)(size * pen->em * PANGO_SCALE)));
  pango_attr_list_insert(style, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_attr_list_insert(style, pango_attr_font_features_new("tnum"));
  PangoLayout *layout = pango_layout_new(pen->fonts);
  pango_layout_set_attributes(layout, style);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, (int)(fmax(room, pen->em) * PANGO_SCALE));
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

static double get_width(PangoLayout *text) {
  int width = 0;
  pango_layout_get_pixel_size(text, &width, NULL);
  return width;
}

/* It starts at the place, and capitals of the em's size would be centred on it. */
static void show_text(const LiftPen *pen, PangoLayout *text, LiftPoint place, LiftColor color) {
  double baseline = pango_units_to_double(pango_layout_get_baseline(text));
  lift_pen_use_color(pen, color, 1);
  cairo_move_to(pen->cr, round(place.x), round(place.y + 0.36 * pen->em) - baseline);
  pango_cairo_show_layout(pen->cr, text);
  cairo_new_path(pen->cr);
}

/* It starts at the place, and is centred on it in height. */
static void trace_box(const LiftPen *pen, LiftPoint place, double width, double height,
                      double radius) {
  for (int corner = 0; corner < 4; corner++)
    cairo_arc(pen->cr, place.x + (corner == 0 || corner == 3 ? width - radius : radius),
              place.y + (corner < 2 ? 1 : -1) * (height / 2 - radius), radius, corner * G_PI_2,
              (corner + 1) * G_PI_2);
  cairo_close_path(pen->cr);
}

static double get_plate_height(const LiftPen *pen) {
  return 2 * round(1.25 * pen->em);
}

static void paint_plate(const LiftPen *pen, LiftPoint place, double width, LiftColor color,
                        double opacity) {
  trace_box(pen, (LiftPoint){round(place.x), round(place.y)}, round(width), get_plate_height(pen),
            0.42 * pen->em);
  lift_pen_use_color(pen, color, opacity);
  cairo_fill(pen->cr);
}

/* A white line with a dark edge, along the path. */
static void stroke_mark(const LiftPen *pen, LiftColor color, double width) {
  lift_pen_use_color(pen, glass, 0.35);
  cairo_set_line_width(pen->cr, width + 2);
  cairo_stroke_preserve(pen->cr);
  lift_pen_use_color(pen, color, 0.95);
  cairo_set_line_width(pen->cr, width);
  cairo_stroke(pen->cr);
}

/* The battery. */

static LiftColor get_charge_color(const LiftHudFacts *facts, LiftColor ample) {
  return facts->charge <= facts->reserve / 2 ? red
         : facts->charge <= facts->reserve   ? amber
                                             : ample;
}

static void paint_gauge(const LiftPen *pen, LiftPoint place, const LiftHudFacts *facts) {
  double width = round(1.65 * pen->em);
  double height = 2 * round(0.43 * pen->em);
  place = (LiftPoint){round(place.x), round(place.y)};
  lift_pen_use_color(pen, get_charge_color(facts, white), 0.9);
  trace_box(pen, (LiftPoint){place.x + 0.5, place.y}, width - 1, height - 1, 2.5);
  cairo_set_line_width(pen->cr, 1);
  cairo_stroke(pen->cr);
  trace_box(pen, (LiftPoint){place.x + width + 0.5, place.y}, 2, 0.4 * height, 1);
  cairo_fill(pen->cr);
  lift_pen_use_color(pen, get_charge_color(facts, green), 1);
  trace_box(pen, (LiftPoint){place.x + 2, place.y}, fmax((width - 4) * facts->charge, 2),
            height - 4, 1);
  cairo_fill(pen->cr);
}

typedef struct {
  PangoLayout *digits, *unit;
  double room; /* for the digits, which end where it does, so that they hold still */
} Reading;

static Reading make_reading(const LiftPen *pen, double value, int decimals, const char *widest,
                            LiftUnit unit) {
  g_autoptr(PangoLayout) sample = new_text(pen, widest, 1, pen->width);
  /* Large values give up their decimals before their width. */
  LiftDigits digits = lift_number_fixed(value, decimals);
  while (decimals > 0 && strlen(digits.text) > strlen(widest))
    digits = lift_number_fixed(value, --decimals);
  Reading reading = {new_text(pen, digits.text, 1, pen->width),
                     new_text(pen, lift_unit_get_symbol(unit), 0.78, pen->width), 0};
  reading.room = fmax(get_width(sample), get_width(reading.digits));
  return reading;
}

static double get_reading_width(const LiftPen *pen, Reading reading) {
  return reading.room + 0.2 * pen->em + get_width(reading.unit);
}

typedef struct {
  Reading readings[3]; /* charge, voltage and current */
} Meter;

static Meter make_meter(const LiftPen *pen, const LiftHudFacts *facts, bool is_fine) {
  return (Meter){{
      make_reading(pen, 100 * facts->charge, 0, "100", LIFT_PERCENT),
      make_reading(pen, facts->voltage, is_fine ? 2 : 1, is_fine ? "00.00" : "00.0", LIFT_VOLT),
      make_reading(pen, facts->current, 1, "00.0", LIFT_AMPERE),
  }};
}

static void clear_meter(Meter *meter) {
  for (size_t i = 0; i < G_N_ELEMENTS(meter->readings); i++) {
    g_object_unref(meter->readings[i].digits);
    g_object_unref(meter->readings[i].unit);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Meter, clear_meter)

/* Without gaps between its readings. */
static double get_meter_width(const LiftPen *pen, const Meter *meter) {
  double width = 2.05 * pen->em;
  for (size_t i = 0; i < G_N_ELEMENTS(meter->readings); i++)
    width += get_reading_width(pen, meter->readings[i]);
  return width;
}

static void paint_meter(const LiftPen *pen, const Meter *meter, const LiftHudFacts *facts,
                        LiftPoint place, double width) {
  double gap = (width - get_meter_width(pen, meter)) / 2;
  paint_gauge(pen, place, facts);
  double x = place.x + 2.05 * pen->em;
  for (size_t i = 0; i < G_N_ELEMENTS(meter->readings); i++) {
    Reading reading = meter->readings[i];
    show_text(pen, reading.digits,
              (LiftPoint){x + reading.room - get_width(reading.digits), place.y},
              i == 0 ? get_charge_color(facts, white) : white);
    show_text(pen, reading.unit, (LiftPoint){x + reading.room + 0.2 * pen->em, place.y},
              i == 0 ? get_charge_color(facts, pale) : pale);
    x += get_reading_width(pen, reading) + gap;
  }
}

static PangoLayout *new_clock(const LiftPen *pen, double time_of_day) {
  int minutes = (int)fmod(time_of_day / 60, 24 * 60);
  g_autofree char *text = g_strdup_printf("%02d:%02d", minutes / 60, minutes % 60);
  return new_text(pen, text, 1, pen->width);
}

/* The phase and, if there is room, the time of day, on a plate that ends at the place. */
static void paint_phase(const LiftPen *pen, const LiftHudFacts *facts, LiftPoint end, double room) {
  double pad = 0.7 * pen->em;
  g_autoptr(PangoLayout) name =
      facts->phase ? new_text(pen, facts->phase, 1, room - 2 * pad) : NULL;
  g_autoptr(PangoLayout) clock =
      lift_given(facts->time_of_day) ? new_clock(pen, facts->time_of_day) : NULL;
  double width = name ? get_width(name) + 2 * pad : pad;
  bool has_clock = clock && width + get_width(clock) + pad <= room;
  if (!name && !has_clock)
    return;
  width += has_clock ? get_width(clock) + pad : 0;
  paint_plate(pen, (LiftPoint){end.x - width, end.y}, width, glass, glass_opacity);
  if (name)
    show_text(pen, name, (LiftPoint){end.x - width + pad, end.y}, white);
  if (has_clock)
    show_text(pen, clock, (LiftPoint){end.x - pad - get_width(clock), end.y}, pale);
}

/* The gimbal. */

const char *lift_hud_drawing_get_notice(const LiftHudFacts *facts) {
  bool rolled = facts->gimbal.stops & LIFT_STOP_ROLL;
  if (facts->locked)
    return _("Gimbal locked");
  if (facts->gimbal.stops & LIFT_STOP_DOWN)
    return rolled ? _("At lower and roll stops") : _("Gimbal at lower stop");
  if (facts->gimbal.stops & LIFT_STOP_UP)
    return rolled ? _("At upper and roll stops") : _("Gimbal at upper stop");
  return rolled ? _("Gimbal at roll stop") : NULL;
}

static void paint_notice(const LiftPen *pen, const LiftHudFacts *facts, double y) {
  const char *notice = lift_hud_drawing_get_notice(facts);
  if (!notice)
    return;
  double pad = 0.7 * pen->em;
  g_autoptr(PangoLayout) text = new_text(pen, notice, 1, pen->width - 2 * pad);
  double start = (pen->width - get_width(text)) / 2;
  paint_plate(pen, (LiftPoint){start - pad, y}, get_width(text) + 2 * pad,
              facts->locked ? white : amber, 1);
  show_text(pen, text, (LiftPoint){start, y}, glass);
}

static void paint_reticle(const LiftPen *pen) {
  LiftPoint centre = {round(pen->width / 2) + 0.5, round(pen->height / 2) + 0.5};
  for (int arm = 0; arm < 4; arm++) {
    LiftPoint from = lift_point_toward(centre, arm * G_PI_2, 0.9 * pen->em);
    LiftPoint to = lift_point_toward(centre, arm * G_PI_2, 1.5 * pen->em);
    cairo_move_to(pen->cr, from.x, from.y);
    cairo_line_to(pen->cr, to.x, to.y);
  }
  stroke_mark(pen, white, 1);
}

/* The camera's pitch between its two stops, with a tick for each 10°. */
static void paint_pitch(const LiftPen *pen, const LiftHudFacts *facts) {
  double up = facts->limits.max_up;
  double down = facts->limits.max_down;
  double height = fmin(11 * pen->em, 0.3 * pen->height);
  double scale = height / fmax(up + down, 10 * LIFT_ONE_DEGREE);
  double level = (pen->height - height) / 2 + up * scale;
  double x = MARGIN + round(0.4 * pen->em);
  trace_box(pen, (LiftPoint){MARGIN, round(pen->height / 2)}, round(1.6 * pen->em),
            2 * round(height / 2 + 0.55 * pen->em), 0.42 * pen->em);
  lift_pen_use_color(pen, glass, 0.6 * glass_opacity);
  cairo_fill(pen->cr);
  for (int tens = (int)ceil(-down / LIFT_ONE_DEGREE / 10); tens * 10 * LIFT_ONE_DEGREE <= up;
       tens++) {
    cairo_move_to(pen->cr, x, round(level - tens * 10 * LIFT_ONE_DEGREE * scale) + 0.5);
    cairo_rel_line_to(pen->cr, (tens % 3 ? 0.35 : 0.65) * pen->em, 0);
  }
  stroke_mark(pen, white, 1);
  for (int is_up = 0; is_up < 2; is_up++) {
    bool is_touched = facts->gimbal.stops & (is_up ? LIFT_STOP_UP : LIFT_STOP_DOWN);
    cairo_move_to(pen->cr, x, round(level + (is_up ? -up : down) * scale) + 0.5);
    cairo_rel_line_to(pen->cr, 0.8 * pen->em, 0);
    stroke_mark(pen, is_touched ? amber : white, 3);
  }

  LiftPen small = *pen;
  small.em *= 0.75;
  LiftPoint place = {round(x + 1.8 * pen->em), round(level - facts->gimbal.pitch * scale)};
  g_autofree char *angle =
      g_strconcat(lift_number_fixed(facts->gimbal.pitch / LIFT_ONE_DEGREE, 0).text, "°", NULL);
  g_autoptr(PangoLayout) text = new_text(&small, angle, 1, pen->width);
  double width = 3.6 * small.em;
  paint_plate(&small, place, width, glass, glass_opacity);
  lift_pen_arrowhead(pen, place, G_PI, 0.55 * pen->em);
  show_text(&small, text, (LiftPoint){place.x + width - 0.45 * small.em - get_width(text), place.y},
            facts->gimbal.stops & (LIFT_STOP_UP | LIFT_STOP_DOWN) ? amber : white);
}

/* The styles. */

static LiftPoint find_row_end(const LiftPen *pen, int row) {
  return (LiftPoint){pen->width - MARGIN,
                     MARGIN + (row + 0.5) * get_plate_height(pen) + row * 0.6 * MARGIN};
}

/* The battery goes beside the menus if it fits there, and else below the phase. */
static void paint_full(const LiftPen *pen, const LiftHudFacts *facts, double room) {
  g_auto(Meter) meter = make_meter(pen, facts, true);
  double pad = 0.7 * pen->em;
  double width = get_meter_width(pen, &meter) + 4.4 * pad;
  bool leads = facts->has_battery && width <= room;
  paint_reticle(pen);
  paint_pitch(pen, facts);
  paint_phase(pen, facts, find_row_end(pen, leads), room);
  paint_notice(pen, facts, fmax(0.27 * pen->height, find_row_end(pen, 2).y));
  if (!facts->has_battery)
    return;
  LiftPoint end = find_row_end(pen, !leads);
  paint_plate(pen, (LiftPoint){end.x - width, end.y}, width, glass, glass_opacity);
  paint_meter(pen, &meter, facts, (LiftPoint){end.x - width + pad, end.y}, width - 2 * pad);
}

static void paint_compact(const LiftPen *large, const LiftHudFacts *facts) {
  LiftPen small = *large;
  small.em = fmin(0.82 * large->em, large->width / 17.5);
  const LiftPen *pen = &small;
  double pad = 0.45 * pen->em;
  double height = get_plate_height(pen);
  /* There is room for one of the two, and the main view names the phase as well. */
  if (lift_hud_drawing_get_notice(facts))
    paint_notice(pen, facts, pad + height / 2);
  else
    paint_phase(pen, &(LiftHudFacts){.phase = facts->phase, .time_of_day = NAN},
                (LiftPoint){pen->width - pad, pad + height / 2}, pen->width - 2 * pad);
  if (!facts->has_battery)
    return;
  g_auto(Meter) meter = make_meter(pen, facts, false);
  lift_pen_use_color(pen, glass, glass_opacity);
  cairo_rectangle(pen->cr, 0, pen->height - height + 2, pen->width, height);
  cairo_fill(pen->cr);
  paint_meter(pen, &meter, facts, (LiftPoint){1.5 * pad, pen->height - height / 2 + 1},
              pen->width - 3 * pad);
}

void lift_hud_drawing_paint(const LiftPen *pen, LiftHudStyle style, const LiftHudFacts *facts,
                            double menus_end) {
  double room = pen->width - menus_end - 2 * MARGIN;
  if (style == LIFT_HUD_FULL)
    paint_full(pen, facts, room);
  else if (style == LIFT_HUD_COMPACT)
    paint_compact(pen, facts);
  else
    paint_phase(pen, facts, find_row_end(pen, 0), room);
}
