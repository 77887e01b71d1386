#include "app/damage.h"

static void add_bounds(cairo_region_t *damage, GskRenderNode *node, GskTransform *to_pixels) {
  graphene_rect_t bounds;
  gsk_render_node_get_bounds(node, &bounds);
  gsk_transform_transform_bounds(to_pixels, &bounds, &bounds);
  graphene_rect_inset(&bounds, -2, -2); /* in later GTK, a glyph's ink can pass its bounds */
  graphene_rect_round_extents(&bounds, &bounds);
  cairo_region_union_rectangle(
      damage, &(cairo_rectangle_int_t){(int)bounds.origin.x, (int)bounds.origin.y,
                                       (int)bounds.size.width, (int)bounds.size.height});
}

static gboolean have_same_text_form(GskRenderNode *before, GskRenderNode *after) {
  g_autoptr(GBytes) before_text = gsk_render_node_serialize(before);
  g_autoptr(GBytes) after_text = gsk_render_node_serialize(after);
  return g_bytes_equal(before_text, after_text);
}

static gboolean are_same_outline(const GskRoundedRect *before, const GskRoundedRect *after) {
  for (gsize i = 0; i < G_N_ELEMENTS(after->corner); i++)
    if (!graphene_size_equal(&before->corner[i], &after->corner[i]))
      return FALSE;
  return graphene_rect_equal(&before->bounds, &after->bounds);
}

static void add_damage(cairo_region_t *damage, GskRenderNode *before, GskRenderNode *after,
                       GskTransform *to_pixels);

/* Returns false if two nodes of one type cannot be compared more finely than by their bounds. */
static gboolean add_inner_damage(cairo_region_t *damage, GskRenderNode *before,
                                 GskRenderNode *after, GskTransform *to_pixels) {
  switch (gsk_render_node_get_node_type(after)) {
  case GSK_CONTAINER_NODE:
    if (gsk_container_node_get_n_children(before) != gsk_container_node_get_n_children(after))
      return FALSE;
    for (guint i = 0; i < gsk_container_node_get_n_children(after); i++)
      add_damage(damage, gsk_container_node_get_child(before, i),
                 gsk_container_node_get_child(after, i), to_pixels);
    return TRUE;

  case GSK_TRANSFORM_NODE: {
    GskTransform *transform = gsk_transform_node_get_transform(after);
    if (!gsk_transform_equal(gsk_transform_node_get_transform(before), transform))
      return FALSE;
    g_autoptr(GskTransform) inner =
        gsk_transform_transform(gsk_transform_ref(to_pixels), transform);
    add_damage(damage, gsk_transform_node_get_child(before), gsk_transform_node_get_child(after),
               inner);
    return TRUE;
  }

  case GSK_CLIP_NODE:
    if (!graphene_rect_equal(gsk_clip_node_get_clip(before), gsk_clip_node_get_clip(after)))
      return FALSE;
    add_damage(damage, gsk_clip_node_get_child(before), gsk_clip_node_get_child(after), to_pixels);
    return TRUE;

  case GSK_ROUNDED_CLIP_NODE:
    if (!are_same_outline(gsk_rounded_clip_node_get_clip(before),
                          gsk_rounded_clip_node_get_clip(after)))
      return FALSE;
    add_damage(damage, gsk_rounded_clip_node_get_child(before),
               gsk_rounded_clip_node_get_child(after), to_pixels);
    return TRUE;

  /* The backgrounds and frames of a changed widget's ancestors are made anew, though the same. */
  case GSK_COLOR_NODE:
  case GSK_LINEAR_GRADIENT_NODE:
  case GSK_BORDER_NODE:
  case GSK_INSET_SHADOW_NODE:
  case GSK_OUTSET_SHADOW_NODE:
    return have_same_text_form(before, after);

  default:
    return FALSE;
  }
}

static void add_damage(cairo_region_t *damage, GskRenderNode *before, GskRenderNode *after,
                       GskTransform *to_pixels) {
  if (before == after ||
      (gsk_render_node_get_node_type(before) == gsk_render_node_get_node_type(after) &&
       add_inner_damage(damage, before, after, to_pixels)))
    return;
  add_bounds(damage, before, to_pixels);
  add_bounds(damage, after, to_pixels);
}

cairo_region_t *lift_damage_find(GskRenderNode *before, GskRenderNode *after) {
  cairo_region_t *damage = cairo_region_create();
  add_damage(damage, before, after, NULL);
  return damage;
}
