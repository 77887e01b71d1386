#include "plot/look.h"

#include <math.h>
#include <pango/pangofc-fontmap.h>

/* PLplot asks for "sans", and can be told otherwise only through the environment, which a program
 * with threads must not change. So the choice is made where Pango looks fonts up. */
static void prefer_family(FcPattern *pattern, gpointer family) {
  FcValue name = {.type = FcTypeString, .u.s = family};
  FcPatternAdd(pattern, FC_FAMILY, name, FcFalse);
  FcPatternAddString(pattern, FC_FONT_FEATURES, (const FcChar8 *)"tnum");
  /* Subpixel antialiasing needs an opaque background. */
  FcPatternDel(pattern, FC_RGBA);
  FcPatternAddInteger(pattern, FC_RGBA, FC_RGBA_NONE);
}

LiftLook *lift_look_new(const LiftStyle *style) {
  LiftLook *look = g_new(LiftLook, 1);
  *look = (LiftLook){
      .scale = style->scale,
      .trace_scale = style->scale * (1 + style->boldness),
      .font_size = style->font_size * style->scale,
      .ink = style->dark ? (LiftColor){1, 1, 1} : (LiftColor){0, 0, 0},
      .text_alpha = style->dark ? 0.95 : 0.85,
      .dim_alpha = 0.68,
      .axis_alpha = 0.3,
      .grid_alpha = 0.09,
      .panel_alpha = style->dark ? 0.045 : 0.03,
      .fonts = pango_cairo_font_map_new(),
  };
  if (PANGO_IS_FC_FONT_MAP(look->fonts))
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(look->fonts), prefer_family,
                                             g_strdup(style->font_family), g_free);
  look->context = pango_font_map_create_context(look->fonts);
  return look;
}

void lift_look_free(LiftLook *look) {
  if (!look)
    return;
  g_object_unref(look->context);
  g_object_unref(look->fonts);
  g_free(look);
}

int lift_look_pixels(const LiftLook *look, double length) {
  return MAX(1, (int)lround(length * look->scale));
}

double lift_look_get_font_size(const LiftLook *look, LiftTextRole role) {
  static const double factors[] = {
      [LIFT_TEXT_TITLE] = 0.95,
      [LIFT_TEXT_READOUT] = 0.9,
      [LIFT_TEXT_KEY] = 0.82,
      [LIFT_TEXT_TICK] = 0.82,
  };
  return round(look->font_size * factors[role]);
}

PangoLayout *lift_look_new_layout(const LiftLook *look, LiftTextRole role, const char *text) {
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("sans");
  pango_font_description_set_absolute_size(font, lift_look_get_font_size(look, role) * PANGO_SCALE);
  if (role == LIFT_TEXT_TITLE || role == LIFT_TEXT_KEY)
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);

  PangoLayout *layout = pango_layout_new(look->context);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, text ? text : "", -1);
  return layout;
}

int lift_look_measure(const LiftLook *look, LiftTextRole role, const char *text) {
  g_autoptr(PangoLayout) layout = lift_look_new_layout(look, role, text);
  int width;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

void lift_look_use_ink(const LiftLook *look, cairo_t *cr, double alpha) {
  cairo_set_source_rgba(cr, look->ink.red, look->ink.green, look->ink.blue, alpha);
}

void lift_look_outline(cairo_t *cr, cairo_rectangle_int_t box, double radius) {
  double left = box.x + radius;
  double right = box.x + box.width - radius;
  double top = box.y + radius;
  double bottom = box.y + box.height - radius;
  cairo_new_sub_path(cr);
  cairo_arc(cr, right, top, radius, -G_PI_2, 0);
  cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}
