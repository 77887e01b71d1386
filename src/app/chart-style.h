/* How a widget's surroundings want a chart to look. */
#pragma once

#include "app/viewing.h"
#include "plot/look.h"

#include <adwaita.h>

/* The style borrows from the widget's font. */
static inline LiftStyle lift_chart_style_get(GtkWidget *widget) {
  PangoContext *context = gtk_widget_get_pango_context(widget);
  const PangoFontDescription *font = pango_context_get_font_description(context);
  double size = pango_units_to_double(pango_font_description_get_size(font));
  LiftViewing viewing = lift_viewing_get(widget);
  return (LiftStyle){
      .font_family = pango_font_description_get_family(font),
      .font_size = pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72,
      .scale = viewing.density,
      .boldness = viewing.boldness,
      .dark = adw_style_manager_get_dark(adw_style_manager_get_default()),
  };
}
