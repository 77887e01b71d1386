#include "plot/sheet.h"

#include "base/error.h"
#include "base/output.h"

#include "base/words.h"
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

static void draw(const LiftSheet *sheet, cairo_t *cr, double zoom) {
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  sheet->draw(sheet->data, cr, zoom);
}

cairo_surface_t *lift_sheet_render(const LiftSheet *sheet) {
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, sheet->width * sheet->pixel_zoom, sheet->height * sheet->pixel_zoom);
  cairo_t *cr = cairo_create(image);
  draw(sheet, cr, sheet->pixel_zoom);
  cairo_destroy(cr);
  return image;
}

static cairo_status_t append(void *bytes, const unsigned char *more, unsigned count) {
  g_string_append_len(bytes, (const char *)more, count);
  return CAIRO_STATUS_SUCCESS;
}

static void draw_vectors(const LiftSheet *sheet, cairo_surface_t *surface, double units) {
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, units, units);
  draw(sheet, cr, 1);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
}

/* Cairo writes text as outlines, so the words go in once more as the picture's title. */
static void write_svg(const LiftSheet *sheet, GString *bytes) {
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(append, bytes, sheet->width, sheet->height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  draw_vectors(sheet, surface, 1);
  g_autofree char *plain = lift_words_blank_controls(g_strdup(sheet->words));
  g_autofree char *title = g_markup_printf_escaped("\n<title>%s</title>", plain);
  const char *tag = strstr(bytes->str, "<svg");
  if (tag && strchr(tag, '>'))
    g_string_insert(bytes, strchr(tag, '>') + 1 - bytes->str, title);
}

static void write_pdf(const LiftSheet *sheet, GString *bytes) {
  const double points = 72.0 / 96;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
      append, bytes, points * sheet->width, points * sheet->height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, sheet->words);
  draw_vectors(sheet, surface, points);
}

static void write_png(const LiftSheet *sheet, GString *bytes) {
  cairo_surface_t *image = lift_sheet_render(sheet);
  cairo_surface_write_to_png_stream(image, append, bytes);
  cairo_surface_destroy(image);
}

typedef void (*WriteFunc)(const LiftSheet *sheet, GString *bytes);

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

gboolean lift_sheet_check_name(const char *path, GError **error) {
  return find_writer(path, error) != NULL;
}

gboolean lift_sheet_save(const LiftSheet *sheet, const char *path, GError **error) {
  WriteFunc write = find_writer(path, error);
  g_autoptr(LiftOutput) output = write ? lift_output_new(path, error) : NULL;
  if (!output)
    return FALSE;
  g_autoptr(GString) bytes = g_string_new(NULL);
  write(sheet, bytes);
  fwrite(bytes->str, 1, bytes->len, lift_output_get_stream(output));
  return lift_output_commit(output, error);
}
