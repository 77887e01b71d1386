#include "app/easel.h"

#include "app/damage.h"

static bool fits(const LiftEasel *easel, int width, int height) {
  return easel->surface && cairo_image_surface_get_width(easel->surface) == width &&
         cairo_image_surface_get_height(easel->surface) == height;
}

static cairo_region_t *find_damage(const LiftEasel *easel, GskRenderNode *node, int width,
                                   int height) {
  cairo_rectangle_int_t all = {0, 0, width, height};
  if (!fits(easel, width, height))
    return cairo_region_create_rectangle(&all);
  cairo_region_t *damage = lift_damage_find(easel->drawn, node);
  cairo_region_intersect_rectangle(damage, &all);
  return damage;
}

bool lift_easel_differs(const LiftEasel *easel, GskRenderNode *node, int width, int height) {
  cairo_region_t *damage = find_damage(easel, node, width, height);
  bool differs = !cairo_region_is_empty(damage);
  cairo_region_destroy(damage);
  return differs;
}

static void update(LiftEasel *easel, GskRenderNode *node, int width, int height) {
  cairo_region_t *damage = find_damage(easel, node, width, height);
  if (!fits(easel, width, height)) {
    lift_easel_clear(easel);
    easel->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  }
  cairo_t *cairo = cairo_create(easel->surface);
  gdk_cairo_region(cairo, damage);
  cairo_clip(cairo);
  cairo_paint(cairo); /* black, behind rounded corners */
  gsk_render_node_draw(node, cairo);
  cairo_destroy(cairo);
  cairo_region_destroy(damage);
  cairo_surface_flush(easel->surface);

  g_clear_pointer(&easel->drawn, gsk_render_node_unref);
  easel->drawn = gsk_render_node_ref(node);
}

void lift_easel_draw(LiftEasel *easel, GskRenderNode *node, LiftPicture *picture) {
  update(easel, node, picture->width, picture->height);
  const guint8 *pixels = cairo_image_surface_get_data(easel->surface);
  gsize stride = cairo_image_surface_get_stride(easel->surface);
  for (gsize y = 0; pixels && y < (gsize)picture->height; y++)
    memcpy(picture->pixels + y * picture->stride, pixels + y * stride,
           picture->width * sizeof(guint32));
}

void lift_easel_clear(LiftEasel *easel) {
  g_clear_pointer(&easel->drawn, gsk_render_node_unref);
  g_clear_pointer(&easel->surface, cairo_surface_destroy);
}
