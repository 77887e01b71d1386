#include "plot/figure.h"

#include "base/error.h"
#include "base/output.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

/* In the figure's own units. */
enum {
  USUAL_WIDTH = 720,
  FONT_SIZE = 14,
  MARGIN = 12,
  TITLE_HEIGHT = 30,
  TIME_HEIGHT = 200,
  LONE_HEIGHT = 380,
  LEAST_WIDTH = 420,
  LEAST_HEIGHT = 190, /* of a chart */
};

struct LiftFigure {
  char *title; /* empty for none */
  char *words; /* of all titles, for those who cannot see it */
  GPtrArray *panels;
  int shares[LIFT_MAX_CHARTS]; /* of the height */
  int width, height;
  double zoom;    /* pixels to its own unit */
  int pixel_zoom; /* further, for a PNG */
};

static int add_shares(const LiftFigure *figure) {
  int sum = 0;
  for (guint i = 0; i < figure->panels->len; i++)
    sum += figure->shares[i];
  return sum;
}

static int get_frame_height(const LiftFigure *figure) {
  return MARGIN + (*figure->title ? TITLE_HEIGHT : 0);
}

static LiftLook *make_look(double zoom) {
  return lift_look_new(&(LiftStyle){"sans-serif", FONT_SIZE, zoom, .boldness = -0.15});
}

LiftFigure *lift_figure_new(const LiftChartList *charts, const LiftShowing *showing,
                            const char *const *names, const char *title, GError **error) {
  if (!lift_page_check(error))
    return NULL;
  LiftFigure *figure = g_new(LiftFigure, 1);
  *figure =
      (LiftFigure){.title = g_utf8_make_valid(title ? title : "", -1),
                   .panels = g_ptr_array_new_with_free_func((GDestroyNotify)lift_xy_chart_free),
                   .width = USUAL_WIDTH,
                   .zoom = 1,
                   .pixel_zoom = 2};
  g_autoptr(LiftLook) look = make_look(1);
  GString *words = g_string_new(figure->title);
  for (int i = 0; i < charts->count; i++) {
    const LiftChartParams *params = &charts->items[i];
    bool is_tall = charts->count == 1 || params->large || params->kind == LIFT_CHART_XY;
    g_ptr_array_add(figure->panels, lift_panel_new(params, showing, names));
    figure->shares[i] =
        (is_tall ? LONE_HEIGHT : TIME_HEIGHT) +
        lift_xy_chart_measure_heading(figure->panels->pdata[i], look, USUAL_WIDTH - 2 * MARGIN);
    g_string_append_printf(words, "%s%s", words->len > 0 ? "; " : "",
                           *params->title.text ? params->title.text : params->signals.text);
  }
  figure->words = g_string_free(words, FALSE);
  figure->height = get_frame_height(figure) + add_shares(figure);
  return figure;
}

/* Type grows with the figure as far as the charts have room. */
gboolean lift_figure_set_size(LiftFigure *figure, int width, int height, GError **error) {
  int least_height = get_frame_height(figure) + (int)figure->panels->len * LEAST_HEIGHT;
  double room = fmin((double)width / LEAST_WIDTH, (double)height / least_height);
  if (room < 0.5)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%d × %d is too small for these charts. Make it at least %d × %d."), width,
                     height, LEAST_WIDTH / 2, (least_height + 1) / 2);
  figure->zoom = fmin(room, fmax(1, 0.8 * width / USUAL_WIDTH));
  figure->width = width;
  figure->height = height;
  figure->pixel_zoom = 1;
  return TRUE;
}

void lift_figure_free(LiftFigure *figure) {
  g_ptr_array_unref(figure->panels);
  g_free(figure->title);
  g_free(figure->words);
  g_free(figure);
}

static void draw_title(const LiftFigure *figure, const LiftLook *look, cairo_t *cr, int width) {
  g_autoptr(PangoLayout) layout = lift_look_new_layout(look, LIFT_TEXT_TITLE, figure->title);
  const double larger = 1.2;
  pango_layout_set_width(layout, (int)(width / larger * PANGO_SCALE));
  cairo_save(cr);
  cairo_scale(cr, larger, larger);
  cairo_move_to(cr, 0, 0);
  lift_look_use_ink(look, cr, look->text_alpha);
  pango_cairo_show_layout(cr, layout);
  cairo_restore(cr);
  cairo_new_path(cr);
}

/* Fonts are made for the size at which they are drawn, so the look does the scaling. */
static void draw(const LiftFigure *figure, cairo_t *cr, double pixel_zoom) {
  double zoom = figure->zoom * pixel_zoom;
  g_autoptr(LiftLook) look = make_look(zoom);
  int margin = (int)(MARGIN * zoom);
  int width = (int)(figure->width * pixel_zoom) - 2 * margin;
  double room = figure->height * pixel_zoom - get_frame_height(figure) * zoom;
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_translate(cr, margin, margin);
  if (*figure->title) {
    draw_title(figure, look, cr, width);
    cairo_translate(cr, 0, round(TITLE_HEIGHT * zoom));
  }

  int indent = 0;
  for (int draws = 0; draws <= 1; draws++)
    for (guint i = 0; i < figure->panels->len; i++) {
      int height = (int)(room * figure->shares[i] / add_shares(figure));
      LiftPaper paper = {draws ? cr : NULL, width, height - margin / 2};
      indent = lift_xy_chart_draw(figure->panels->pdata[i], look, paper, indent);
      cairo_translate(cr, 0, draws * height);
    }
}

cairo_surface_t *lift_figure_render(const LiftFigure *figure) {
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, figure->width * figure->pixel_zoom, figure->height * figure->pixel_zoom);
  cairo_t *cr = cairo_create(image);
  draw(figure, cr, figure->pixel_zoom);
  cairo_destroy(cr);
  return image;
}

/* Files. */

static cairo_status_t append(void *bytes, const unsigned char *more, unsigned count) {
  g_string_append_len(bytes, (const char *)more, count);
  return CAIRO_STATUS_SUCCESS;
}

static void draw_vectors(const LiftFigure *figure, cairo_surface_t *surface, double units) {
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, units, units);
  draw(figure, cr, 1);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
}

/* Cairo writes text as outlines, so the words go in once more as the picture's title. */
static void write_svg(const LiftFigure *figure, GString *bytes) {
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(append, bytes, figure->width, figure->height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  draw_vectors(figure, surface, 1);
  g_autofree char *plain = g_strdup(figure->words);
  for (char *c = plain; *c; c++)
    *c = g_ascii_iscntrl(*c) ? ' ' : *c;
  g_autofree char *title = g_markup_printf_escaped("\n<title>%s</title>", plain);
  const char *tag = strstr(bytes->str, "<svg");
  if (tag && strchr(tag, '>'))
    g_string_insert(bytes, strchr(tag, '>') + 1 - bytes->str, title);
}

static void write_pdf(const LiftFigure *figure, GString *bytes) {
  const double points = 72.0 / 96;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
      append, bytes, points * figure->width, points * figure->height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, figure->words);
  draw_vectors(figure, surface, points);
}

static void write_png(const LiftFigure *figure, GString *bytes) {
  cairo_surface_t *image = lift_figure_render(figure);
  cairo_surface_write_to_png_stream(image, append, bytes);
  cairo_surface_destroy(image);
}

typedef void (*WriteFunc)(const LiftFigure *figure, GString *bytes);

static WriteFunc find_writer(const char *path, GError **error) {
  static const struct {
    const char *suffix;
    WriteFunc write;
  } formats[] = {{".svg", write_svg}, {".pdf", write_pdf}, {".png", write_png}};
  const char *suffix = strrchr(path, '.');
  for (size_t i = 0; suffix && i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strcasecmp(suffix, formats[i].suffix) == 0)
      return formats[i].write;
  g_autofree char *name = g_filename_display_name(path);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("%s: this is no kind of figure. Choose a name that ends in .svg, .pdf or .png."),
            name);
  return NULL;
}

gboolean lift_figure_check_name(const char *path, GError **error) {
  return find_writer(path, error) != NULL;
}

gboolean lift_figure_save(const LiftFigure *figure, const char *path, GError **error) {
  WriteFunc write = find_writer(path, error);
  g_autoptr(LiftOutput) output = write ? lift_output_new(path, error) : NULL;
  if (!output)
    return FALSE;
  g_autoptr(GString) bytes = g_string_new(NULL);
  write(figure, bytes);
  fwrite(bytes->str, 1, bytes->len, lift_output_get_stream(output));
  return lift_output_commit(output, error);
}
