/* A drawing on white, as an SVG, a PDF or a PNG. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct {
  int width, height; /* in pixels at 96 to the inch */
  int pixel_zoom;    /* for an image */
  const char *words; /* for those who cannot see it */
  /* Fonts are made for the size at which they are drawn, so this does its own scaling. */
  void (*draw)(const void *data, cairo_t *cr, double zoom);
  const void *data;
} LiftSheet;

cairo_surface_t *lift_sheet_render(const LiftSheet *sheet);

/* The suffix chooses the format. */
gboolean lift_sheet_check_name(const char *path, GError **error);
gboolean lift_sheet_save(const LiftSheet *sheet, const char *path, GError **error);
