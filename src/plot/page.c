#include "plot/page.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <plplot.h>

#define DEVICE "extcairo"
#define MOST_DEVICES 128
#define INK_INDEX 1
/* The driver takes a pixel for 1/72 inch, and then has Pango set the text at 96 to the inch. */
#define MILLIMETRES_PER_PIXEL (25.4 / 72)
#define MILLIMETRES_PER_FONT_PIXEL (25.4 / 96)

/* A PLplot stream on paper. A stream's size is fixed, and there can be only so many, so each
 * lasts for one drawing. */
typedef struct {
  const LiftLook *look;
  cairo_t *cr;
  int width, height;
  PangoFontMap *usual_fonts;
} Page;

/* PLplot exits if it finds a folder of drivers without any, even when only asked for a list. */
static bool driver_folder_is_usable(void) {
  const char *folder = g_getenv("PLPLOT_DRV_DIR");
  if (!folder)
    return true;
  g_autofree char *description = g_build_filename(folder, "cairo.driver_info", NULL);
  g_autofree char *module = g_build_filename(folder, "cairo.so", NULL);
  return g_file_test(description, G_FILE_TEST_EXISTS) && g_file_test(module, G_FILE_TEST_EXISTS);
}

gboolean lift_page_check(GError **error) {
  if (!driver_folder_is_usable())
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("Charts need PLplot’s Cairo driver, which is not in the folder that "
                       "PLPLOT_DRV_DIR names. Correct that variable, or unset it."));

  const char *descriptions[MOST_DEVICES];
  const char *names[MOST_DEVICES];
  int count = MOST_DEVICES;
  plgDevs(&(const char **){descriptions}, &(const char **){names}, &count);
  for (int i = 0; i < count; i++)
    if (g_str_equal(names[i], DEVICE))
      return TRUE;
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("Charts need PLplot’s Cairo driver, which is not installed. On Debian and "
                     "Ubuntu, install the package plplot-driver-cairo."));
}

static Page begin_page(LiftPaper paper, const LiftLook *look) {
  Page page = {
      .look = look,
      .cr = paper.cr,
      .width = paper.width,
      .height = paper.height,
      .usual_fonts = g_object_ref(pango_cairo_font_map_get_default()),
  };
  pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(look->fonts));

  cairo_save(page.cr); /* PLplot turns it upside down */
  PLINT stream;
  plmkstrm(&stream);
  g_assert(stream >= 0);
  plsdev(DEVICE);
  plspage(0, 0, page.width, page.height, 0, 0);
  plinit();
  pl_cmd(PLESC_DEVINIT, page.cr);
  pladv(0);

  /* Level and upright lines are crisper without. */
  cairo_set_antialias(page.cr, CAIRO_ANTIALIAS_NONE);
  plwidth(lift_look_pixels(look, 1));
  plschr(lift_look_get_font_size(look, LIFT_TEXT_TICK) * MILLIMETRES_PER_FONT_PIXEL, 1);
  return page;
}

static void end_page(Page *page) {
  plend1();
  cairo_restore(page->cr);
  cairo_new_path(page->cr);
  pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(page->usual_fonts));
  g_object_unref(page->usual_fonts);
}

static void use_ink(const Page *page, double alpha) {
  LiftColor ink = page->look->ink;
  plscol0a(INK_INDEX, (PLINT)(255 * ink.red), (PLINT)(255 * ink.green), (PLINT)(255 * ink.blue),
           alpha);
  plcol0(INK_INDEX);
}

static void set_viewport(const Page *page, double left, double right, double top, double bottom) {
  plvpor(left / page->width, right / page->width, 1 - bottom / page->height,
         1 - top / page->height);
}

/* "#" starts an escape in PLplot's text, and a translated label may have one. */
static char *dup_escaped(const char *text) {
  GString *escaped = g_string_new(text);
  g_string_replace(escaped, "#", "##", 0);
  return g_string_free(escaped, FALSE);
}

/* `side` is one of plmtex's; `distance` is from that side, in character heights. */
static void draw_labels(const Page *page, const LiftPageAxis *axis, const char *side,
                        double distance, double justification) {
  use_ink(page, page->look->dim_alpha);
  for (int tick = 0; tick <= axis->step_count; tick++) {
    g_autofree char *label = dup_escaped(axis->labels[tick].text);
    if (*label)
      plmtex(side, distance, (double)tick / axis->step_count, justification, label);
  }
}

/* Grid lines are drawn one by one, as plbox leaves out the outer two. */
void lift_page_draw_value_axis(LiftPaper paper, const LiftLook *look, const LiftPageAxis *axis) {
  Page page = begin_page(paper, look);
  set_viewport(&page, axis->from, axis->to, axis->last, axis->first);
  plwind(0, 1, 0, axis->step_count);
  use_ink(&page, look->grid_alpha);
  for (int tick = 0; tick <= axis->step_count; tick++)
    pljoin(0, tick, 1, tick);
  draw_labels(&page, axis, "lv", 0.7, 1);
  end_page(&page);
}

void lift_page_draw_time_axis(LiftPaper paper, const LiftLook *look, const LiftPageAxis *axis) {
  Page page = begin_page(paper, look);
  set_viewport(&page, axis->first, axis->last, axis->from, axis->to);
  plwind(0, axis->step_count, 0, 1);
  use_ink(&page, look->grid_alpha);
  for (int tick = 0; tick <= axis->step_count; tick++)
    pljoin(tick, 0, tick, 1);
  use_ink(&page, look->grid_alpha / 2);
  for (int tick = 0; axis->has_decades && tick < axis->step_count; tick++)
    for (int factor = 2; factor < 10; factor++)
      pljoin(tick + log10(factor), 0, tick + log10(factor), 1);
  use_ink(&page, look->axis_alpha);
  plsmaj(lift_look_pixels(look, 3) * MILLIMETRES_PER_PIXEL, 1);
  plbox("bit", 1, 1, "", 0, 0);
  draw_labels(&page, axis, "b", 1.4, 0.5);
  end_page(&page);
}
