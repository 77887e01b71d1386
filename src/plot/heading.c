#include "plot/heading.h"

#include "base/number.h"

#include <math.h>

/* In logical pixels. */
#define KEY_PADDING 4
#define VALUE_PADDING 3
#define ENTRY_GAP 6
#define LEAST_ENTRY_GAP 2
#define CORNER_RADIUS 4
#define LONGEST_KEY 96

#define EM_DASH "\u2014"

/* A trace in the legend: a key, which is its label on its colour, and its value on a tint of it. */
typedef struct {
  const LiftTrace *trace;
  PangoLayout *label, *value;
  int key_width;
  int row;
  int x, end; /* its left and right edges */
} Entry;

struct LiftHeading {
  /* Borrowed. */
  const LiftChart *chart;
  const LiftHistory *history;
  const LiftLook *look;

  Entry *entries;
  int entry_count;
  int usual_width;
  int value_width; /* which only grows, so that nothing shifts to and fro */
  int row_height;

  int title_width;

  int width, most_height, arranged_value_width; /* what it was arranged for */
  int row_count;
  int shown_count;
  bool shows_values;
  cairo_surface_t *image; /* of all but the values; NULL when it is out of date */
};

static int get_width(PangoLayout *layout) {
  int width;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

static Entry make_entry(const LiftLook *look, const LiftTrace *trace) {
  Entry entry = {
      .trace = trace,
      .label = lift_look_new_layout(look, LIFT_TEXT_KEY, trace->label),
      .value = lift_look_new_layout(look, LIFT_TEXT_READOUT, ""),
  };
  pango_layout_set_width(entry.label, lift_look_pixels(look, LONGEST_KEY) * PANGO_SCALE);
  entry.key_width = get_width(entry.label) + 2 * lift_look_pixels(look, KEY_PADDING);
  return entry;
}

/* Most values fit in four digits, and those with decimals tend to need a sign. */
static int measure_usual_value(const LiftLook *look, int decimals) {
  double usual = decimals > 0 ? -8888 / pow(10, MIN(decimals, 3)) : 8888;
  return lift_look_measure(look, LIFT_TEXT_READOUT, lift_number_fixed(usual, decimals).text);
}

LiftHeading *lift_heading_new(const LiftChart *chart, const LiftHistory *history,
                              const LiftLook *look) {
  int usual_width = measure_usual_value(look, chart->decimals);
  LiftHeading *heading = g_new(LiftHeading, 1);
  *heading = (LiftHeading){
      .chart = chart,
      .history = history,
      .look = look,
      .entries = g_new(Entry, chart->trace_count),
      .usual_width = usual_width,
      .value_width = usual_width,
      .title_width = lift_look_measure(look, LIFT_TEXT_TITLE, chart->title),
      .row_height = (int)ceil(1.3 * look->font_size),
  };
  for (int i = 0; i < chart->trace_count; i++)
    if (chart->traces[i].label)
      heading->entries[heading->entry_count++] = make_entry(look, &chart->traces[i]);
  return heading;
}

void lift_heading_free(LiftHeading *heading) {
  if (!heading)
    return;
  for (int i = 0; i < heading->entry_count; i++) {
    g_object_unref(heading->entries[i].label);
    g_object_unref(heading->entries[i].value);
  }
  g_free(heading->entries);
  cairo_surface_destroy(heading->image);
  g_free(heading);
}

static bool have_same_legend(const LiftChart *a, const LiftChart *b) {
  bool same = g_strcmp0(a->title, b->title) == 0 && a->decimals == b->decimals &&
              a->trace_count == b->trace_count;
  for (int i = 0; same && i < a->trace_count; i++) {
    LiftColor first = a->traces[i].color;
    LiftColor second = b->traces[i].color;
    same = g_strcmp0(a->traces[i].label, b->traces[i].label) == 0 && first.red == second.red &&
           first.green == second.green && first.blue == second.blue;
  }
  return same;
}

bool lift_heading_adopt(LiftHeading *heading, const LiftChart *chart, const LiftHistory *history) {
  if (!have_same_legend(heading->chart, chart))
    return false;
  for (int i = 0; i < heading->entry_count; i++)
    heading->entries[i].trace =
        chart->traces + (heading->entries[i].trace - heading->chart->traces);
  heading->chart = chart;
  heading->history = history;
  heading->value_width = heading->usual_width;
  return true;
}

static LiftDigits format_value(double value, int decimals) {
  if (!isfinite(value))
    return (LiftDigits){EM_DASH};
  if (fabs(value) < 1e7)
    return lift_number_fixed(value, decimals);
  LiftDigits digits;
  double exponent = floor(log10(fabs(value)) + 1e-3);
  g_snprintf(digits.text, sizeof digits.text, "%se%d",
             lift_number_fixed(value / pow(10, exponent), 1).text, (int)exponent);
  return digits;
}

bool lift_heading_update(LiftHeading *heading, double time) {
  int former_width = heading->value_width;
  for (int i = 0; i < heading->entry_count; i++) {
    const Entry *entry = &heading->entries[i];
    LiftDigits digits = format_value(lift_trace_read(entry->trace, heading->history, time),
                                     heading->chart->decimals);
    if (!g_str_equal(digits.text, pango_layout_get_text(entry->value)))
      pango_layout_set_text(entry->value, digits.text, -1);
    heading->value_width = MAX(heading->value_width, get_width(entry->value));
  }
  return heading->value_width > former_width;
}

static int get_entry_width(const LiftHeading *heading, const Entry *entry) {
  int value_width = heading->value_width + 2 * lift_look_pixels(heading->look, VALUE_PADDING);
  return entry->key_width + (heading->shows_values ? value_width : 0);
}

/* Sets all entries in one row, flush right, if they fit to the right of `left`. */
static bool arrange_in_line(LiftHeading *heading, int row, int left) {
  int room = heading->width - left;
  for (int i = 0; i < heading->entry_count; i++)
    room -= get_entry_width(heading, &heading->entries[i]);
  int gap_count = heading->entry_count - 1;
  if (room < gap_count * lift_look_pixels(heading->look, LEAST_ENTRY_GAP))
    return false;

  int gap = MIN(room / MAX(gap_count, 1), lift_look_pixels(heading->look, ENTRY_GAP));
  int end = heading->width;
  for (int i = heading->entry_count - 1; i >= 0; i--) {
    Entry *entry = &heading->entries[i];
    entry->row = row;
    entry->end = end;
    entry->x = end - get_entry_width(heading, entry);
    end = entry->x - gap;
  }
  heading->shown_count = heading->entry_count;
  heading->row_count = row + 1;
  return true;
}

/* Sets entries in a table below the title, flush right. Returns whether all found a place; if not,
 * the last place is left free for a mark that says so. */
static bool arrange_in_table(LiftHeading *heading, int most_rows) {
  int cell = 0;
  for (int i = 0; i < heading->entry_count; i++)
    cell = MAX(cell, get_entry_width(heading, &heading->entries[i]));
  int least_gap = lift_look_pixels(heading->look, LEAST_ENTRY_GAP);
  int columns = (heading->width + least_gap) / (cell + least_gap);
  heading->shown_count = 0;
  heading->row_count = 1;
  if (columns < 1 || most_rows < 1)
    return false;

  int rows = (heading->entry_count + columns - 1) / columns;
  bool fits = rows <= most_rows;
  if (fits)
    columns = (heading->entry_count + rows - 1) / rows;
  int gap = (heading->width - columns * cell) / MAX(columns - 1, 1);
  gap = MIN(gap, heading->shows_values ? lift_look_pixels(heading->look, ENTRY_GAP) : least_gap);

  heading->row_count = 1 + MIN(rows, most_rows);
  heading->shown_count = fits ? heading->entry_count : most_rows * columns - 1;
  for (int i = 0; i < heading->shown_count; i++) {
    Entry *entry = &heading->entries[i];
    entry->row = 1 + i / columns;
    entry->end = heading->width - (columns - 1 - i % columns) * (cell + gap);
    entry->x = entry->end - cell;
  }
  return fits;
}

static bool arrange_entries(LiftHeading *heading, int most_rows) {
  int after_title = heading->title_width + lift_look_pixels(heading->look, ENTRY_GAP);
  return heading->entry_count == 0 || arrange_in_line(heading, 0, after_title) ||
         (most_rows > 1 && arrange_in_line(heading, 1, 0)) ||
         arrange_in_table(heading, most_rows - 1);
}

int lift_heading_arrange(LiftHeading *heading, int width, int most_height) {
  if (width != heading->width || most_height != heading->most_height ||
      heading->value_width != heading->arranged_value_width)
    g_clear_pointer(&heading->image, cairo_surface_destroy);
  heading->width = width;
  heading->most_height = most_height;
  heading->arranged_value_width = heading->value_width;
  heading->row_count = 1;
  heading->shows_values = true;
  int most_rows = most_height / heading->row_height;
  if (!arrange_entries(heading, most_rows)) {
    heading->shows_values = false;
    arrange_entries(heading, most_rows);
  }
  return heading->row_count * heading->row_height;
}

/* All text in a row stands on one baseline. */
static void show_text(const LiftHeading *heading, cairo_t *cr, PangoLayout *layout, int x,
                      int top) {
  double baseline = round(heading->row_height / 2.0 + 0.3 * heading->look->font_size);
  cairo_move_to(cr, x, top + baseline - PANGO_PIXELS(pango_layout_get_baseline(layout)));
  pango_cairo_show_layout(cr, layout);
}

static void draw_entry(const LiftHeading *heading, cairo_t *cr, const Entry *entry) {
  LiftColor color = entry->trace->color;
  int top = entry->row * heading->row_height;
  int inset = lift_look_pixels(heading->look, 1);
  cairo_rectangle_int_t box = {entry->x, top + inset, entry->end - entry->x,
                               heading->row_height - 2 * inset};
  /* In a table, keys grow to fill their cells. */
  int key_width = entry->key_width + box.width - get_entry_width(heading, entry);
  cairo_save(cr);
  lift_look_outline(cr, box, lift_look_pixels(heading->look, CORNER_RADIUS));
  cairo_clip(cr);
  cairo_set_source_rgb(cr, color.red, color.green, color.blue);
  cairo_paint_with_alpha(cr, 0.16);
  cairo_rectangle(cr, box.x, box.y, key_width, box.height);
  cairo_fill(cr);
  cairo_restore(cr);

  LiftColor ink = lift_palette_ink_on(color);
  cairo_set_source_rgb(cr, ink.red, ink.green, ink.blue);
  show_text(heading, cr, entry->label, entry->x + (key_width - get_width(entry->label)) / 2, top);
}

static cairo_surface_t *render(const LiftHeading *heading) {
  const LiftLook *look = heading->look;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, heading->width,
                                                      heading->row_count * heading->row_height);
  cairo_t *cr = cairo_create(image);
  g_autoptr(PangoLayout) title = lift_look_new_layout(look, LIFT_TEXT_TITLE, heading->chart->title);
  /* The unit comes last, and should stay. */
  pango_layout_set_ellipsize(title, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width(title, heading->width * PANGO_SCALE);
  lift_look_use_ink(look, cr, look->text_alpha);
  show_text(heading, cr, title, 0, 0);

  if (heading->shown_count < heading->entry_count && heading->row_count > 1) {
    g_autoptr(PangoLayout) more = lift_look_new_layout(look, LIFT_TEXT_KEY, "…");
    show_text(heading, cr, more, heading->width - get_width(more),
              (heading->row_count - 1) * heading->row_height);
  }
  for (int i = 0; i < heading->shown_count; i++)
    draw_entry(heading, cr, &heading->entries[i]);
  cairo_destroy(cr);
  return image;
}

void lift_heading_draw(LiftHeading *heading, cairo_t *cr, int x, int y) {
  if (!heading->image)
    heading->image = render(heading);
  cairo_set_source_surface(cr, heading->image, x, y);
  cairo_paint(cr);

  lift_look_use_ink(heading->look, cr, heading->look->text_alpha);
  int padding = lift_look_pixels(heading->look, VALUE_PADDING);
  for (int i = 0; heading->shows_values && i < heading->shown_count; i++) {
    const Entry *entry = &heading->entries[i];
    show_text(heading, cr, entry->value, x + entry->end - padding - get_width(entry->value),
              y + entry->row * heading->row_height);
  }
  cairo_new_path(cr);
}
