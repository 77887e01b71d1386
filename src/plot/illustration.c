#include "plot/illustration.h"

#include "base/error.h"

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

struct LiftIllustration {
  char *title; /* empty for none */
  char *words; /* of all titles, for those who cannot see it */
  GPtrArray *panels;
  int shares[LIFT_MAX_CHARTS]; /* of the height */
  int width, height;
  double zoom;    /* pixels to its own unit */
  int pixel_zoom; /* further, for a PNG */
};

static int add_shares(const LiftIllustration *figure) {
  int sum = 0;
  for (guint i = 0; i < figure->panels->len; i++)
    sum += figure->shares[i];
  return sum;
}

static int get_frame_height(const LiftIllustration *figure) {
  return MARGIN + (*figure->title ? TITLE_HEIGHT : 0);
}

static LiftLook *make_look(double zoom) {
  return lift_look_new(&(LiftStyle){"sans-serif", FONT_SIZE, zoom, .boldness = -0.15});
}

static LiftIllustration *begin_figure(const char *title) {
  LiftIllustration *figure = g_new(LiftIllustration, 1);
  *figure = (LiftIllustration){
      .title = g_utf8_make_valid(title ? title : "", -1),
      .panels = g_ptr_array_new_with_free_func((GDestroyNotify)lift_xy_chart_free),
      .width = USUAL_WIDTH,
      .zoom = 1,
      .pixel_zoom = 2};
  figure->words = g_strdup(figure->title);
  figure->height = get_frame_height(figure);
  return figure;
}

static void add_panel(LiftIllustration *figure, const LiftLook *look, LiftXyChart *panel,
                      bool is_tall) {
  int share = (is_tall ? LONE_HEIGHT : TIME_HEIGHT) +
              lift_xy_chart_measure_heading(panel, look, USUAL_WIDTH - 2 * MARGIN);
  figure->shares[figure->panels->len] = share;
  figure->height += share;
  g_ptr_array_add(figure->panels, panel);
}

LiftIllustration *lift_illustration_new(const LiftChartList *charts, const LiftShowing *showing,
                                        const char *const *names, const char *title,
                                        GError **error) {
  if (!lift_page_check(error))
    return NULL;
  LiftIllustration *figure = begin_figure(title);
  g_autoptr(LiftLook) look = make_look(1);
  for (int i = 0; i < charts->count; i++) {
    const LiftChartParams *params = &charts->items[i];
    add_panel(figure, look, lift_panel_new(params, showing, names),
              charts->count == 1 || params->large || params->kind == LIFT_CHART_XY);
    g_autofree char *before = figure->words;
    figure->words =
        g_strconcat(before, *before ? "; " : "",
                    *params->title.text ? params->title.text : params->signals.text, NULL);
  }
  return figure;
}

LiftIllustration *lift_illustration_new_of_findings(const LiftFindings *findings,
                                                    const LiftFindings *ghost, double zoom,
                                                    const char *name, GError **error) {
  g_autofree char *detail = lift_findings_describe(findings);
  g_autofree char *title = g_strdup_printf("%s – %s", name, detail);
  g_autoptr(GPtrArray) charts = lift_control_charts_new(findings, ghost, zoom);
  return lift_illustration_new_of_charts(charts, title, error);
}

LiftIllustration *lift_illustration_new_of_charts(GPtrArray *charts, const char *title,
                                                  GError **error) {
  if (!lift_page_check(error))
    return NULL;
  LiftIllustration *figure = begin_figure(title);
  g_autoptr(LiftLook) look = make_look(1);
  for (bool is_alone = charts->len == 1; charts->len > 0;)
    add_panel(figure, look, g_ptr_array_steal_index(charts, 0), is_alone);
  return figure;
}

/* Type grows with the figure as far as the charts have room. */
gboolean lift_illustration_set_size(LiftIllustration *figure, int width, int height,
                                    GError **error) {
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

void lift_illustration_free(LiftIllustration *figure) {
  g_ptr_array_unref(figure->panels);
  g_free(figure->title);
  g_free(figure->words);
  g_free(figure);
}

static void draw_title(const LiftIllustration *figure, const LiftLook *look, cairo_t *cr,
                       int width) {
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

static void draw(const void *data, cairo_t *cr, double pixel_zoom) {
  const LiftIllustration *figure = data;
  double zoom = figure->zoom * pixel_zoom;
  g_autoptr(LiftLook) look = make_look(zoom);
  int margin = (int)(MARGIN * zoom);
  int width = (int)(figure->width * pixel_zoom) - 2 * margin;
  double room = figure->height * pixel_zoom - get_frame_height(figure) * zoom;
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

LiftSheet lift_illustration_get_sheet(const LiftIllustration *figure) {
  return (LiftSheet){figure->width, figure->height, figure->pixel_zoom,
                     figure->words, draw,           figure};
}
