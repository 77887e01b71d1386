#include "app/capture.h"

struct LiftCapture {
  GdkPaintable *paintable; /* kept, as a new one is empty whenever a repaint is due */
  LiftCaptureChanged changed;
  gpointer data;

  /* Nodes are in pixels. */
  GskRenderNode *painted; /* by the window; NULL while it is not shown */
  int width, height;
  GskRenderNode *drawn; /* by us, on the surface */
  cairo_surface_t *surface;
};

/* Damage: where two trees of nodes may differ. GTK reuses the nodes of widgets that have not
 * changed, so most of a tree is settled by comparing pointers. Its own comparison is private. */

static void add_bounds(cairo_region_t *damage, GskRenderNode *node, GskTransform *to_pixels) {
  graphene_rect_t bounds;
  gsk_render_node_get_bounds(node, &bounds);
  gsk_transform_transform_bounds(to_pixels, &bounds, &bounds);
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

/* Capturing. */

static void note_repaint(LiftCapture *capture) {
  GdkPaintable *paintable = capture->paintable;
  GtkWidget *window = gtk_widget_paintable_get_widget(GTK_WIDGET_PAINTABLE(paintable));
  int scale = window ? gtk_widget_get_scale_factor(window) : 0;
  capture->width = scale * gdk_paintable_get_intrinsic_width(paintable);
  capture->height = scale * gdk_paintable_get_intrinsic_height(paintable);

  g_clear_pointer(&capture->painted, gsk_render_node_unref);
  if (capture->width == 0 || capture->height == 0)
    return;
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(paintable, snapshot, capture->width, capture->height);
  capture->painted = gtk_snapshot_free_to_node(snapshot);
  if (capture->painted)
    capture->changed(capture->data);
}

LiftCapture *lift_capture_new(GtkWindow *window, LiftCaptureChanged changed, gpointer data) {
  LiftCapture *capture = g_new0(LiftCapture, 1);
  capture->paintable = gtk_widget_paintable_new(GTK_WIDGET(window));
  capture->changed = changed;
  capture->data = data;
  g_signal_connect_swapped(capture->paintable, "invalidate-contents", G_CALLBACK(note_repaint),
                           capture);
  note_repaint(capture);
  return capture;
}

gboolean lift_capture_get_size(LiftCapture *capture, int *width, int *height) {
  *width = capture->width;
  *height = capture->height;
  return capture->painted != NULL;
}

static void fit_surface(LiftCapture *capture) {
  if (capture->surface && cairo_image_surface_get_width(capture->surface) == capture->width &&
      cairo_image_surface_get_height(capture->surface) == capture->height)
    return;
  g_clear_pointer(&capture->drawn, gsk_render_node_unref);
  g_clear_pointer(&capture->surface, cairo_surface_destroy);
  capture->surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, capture->width, capture->height);
}

static void update_surface(LiftCapture *capture) {
  cairo_t *cairo = cairo_create(capture->surface);
  if (capture->drawn) {
    cairo_region_t *damage = cairo_region_create();
    add_damage(damage, capture->drawn, capture->painted, NULL);
    gdk_cairo_region(cairo, damage);
    cairo_clip(cairo);
    cairo_region_destroy(damage);
  }
  cairo_paint(cairo); /* black, behind rounded corners */
  gsk_render_node_draw(capture->painted, cairo);
  cairo_destroy(cairo);
  cairo_surface_flush(capture->surface);

  g_clear_pointer(&capture->drawn, gsk_render_node_unref);
  capture->drawn = gsk_render_node_ref(capture->painted);
}

void lift_capture_draw(LiftCapture *capture, LiftPicture *picture) {
  g_return_if_fail(capture->painted);
  g_return_if_fail(picture->width == capture->width && picture->height == capture->height);
  fit_surface(capture);
  update_surface(capture);

  const guint8 *pixels = cairo_image_surface_get_data(capture->surface);
  gsize stride = cairo_image_surface_get_stride(capture->surface);
  for (gsize y = 0; pixels && y < (gsize)picture->height; y++)
    memcpy(picture->pixels + y * picture->stride, pixels + y * stride,
           picture->width * sizeof(guint32));
}

void lift_capture_free(LiftCapture *capture) {
  /* A pending update may keep the paintable alive. */
  g_signal_handlers_disconnect_by_data(capture->paintable, capture);
  g_object_unref(capture->paintable);
  g_clear_pointer(&capture->painted, gsk_render_node_unref);
  g_clear_pointer(&capture->drawn, gsk_render_node_unref);
  g_clear_pointer(&capture->surface, cairo_surface_destroy);
  g_free(capture);
}
