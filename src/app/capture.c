#include "app/capture.h"

#include "app/easel.h"
#include "app/pointer.h"

#include <math.h>

/* A menu that leaves the picture is moved in, but for this much, which is its shadow. */
static const float overhang = 14;

/* One surface. Places are logical pixels. */
typedef struct {
  GdkPaintable *paintable; /* kept, as a new one is empty whenever a repaint is due */
  GdkSurface *surface;     /* borrowed; NULL unless it is in the picture */
  graphene_point_t origin; /* of that, in the picture */
  float zoom;
} Layer;

struct LiftCapture {
  GtkWidget *area; /* weak */
  GPtrArray *layers;
  LiftPointer *pointer; /* may be NULL */
  LiftEasel easel;

  /* As last looked at. */
  graphene_size_t size;
  GskRenderNode *node;
};

static void free_layer(void *layer) {
  g_object_unref(((Layer *)layer)->paintable);
  g_free(layer);
}

static GtkWidget *get_widget(const Layer *layer) {
  return gtk_widget_paintable_get_widget(GTK_WIDGET_PAINTABLE(layer->paintable));
}

static Layer *get_layer(LiftCapture *capture, GtkWidget *native) {
  for (guint i = 0; i < capture->layers->len; i++)
    if (get_widget(capture->layers->pdata[i]) == native)
      return capture->layers->pdata[i];
  Layer *layer = g_new0(Layer, 1);
  layer->paintable = gtk_widget_paintable_new(native);
  g_ptr_array_add(capture->layers, layer);
  return layer;
}

static const Layer *find_shown(const LiftCapture *capture, GdkSurface *surface) {
  for (guint i = 0; surface && i < capture->layers->len; i++)
    if (((const Layer *)capture->layers->pdata[i])->surface == surface)
      return capture->layers->pdata[i];
  return NULL;
}

static gboolean locate(GdkSurface *surface, graphene_point_t *place, void *capture) {
  const Layer *layer = find_shown(capture, surface);
  if (layer)
    *place = GRAPHENE_POINT_INIT(layer->origin.x + layer->zoom * place->x,
                                 layer->origin.y + layer->zoom * place->y);
  return layer != NULL;
}

/* Of a widget, on its surface. */
static graphene_rect_t get_bounds(GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_rect_t bounds = {0};
  double x = 0;
  double y = 0;
  gtk_native_get_surface_transform(native, &x, &y);
  if (gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds))
    graphene_rect_offset(&bounds, (float)x, (float)y);
  return bounds;
}

/* Puts the top left corner of a native widget at a place. False if it has not been painted. */
static bool add_layer(LiftCapture *capture, GtkSnapshot *snapshot, GtkWidget *native,
                      graphene_point_t place, float zoom) {
  Layer *layer = get_layer(capture, native);
  graphene_rect_t bounds = get_bounds(native);
  place = GRAPHENE_POINT_INIT(roundf(place.x), roundf(place.y));
  layer->surface = gtk_native_get_surface(GTK_NATIVE(native));
  layer->zoom = zoom;
  layer->origin =
      GRAPHENE_POINT_INIT(place.x - zoom * bounds.origin.x, place.y - zoom * bounds.origin.y);

  GtkSnapshot *own = gtk_snapshot_new();
  int width = gdk_paintable_get_intrinsic_width(layer->paintable);
  int height = gdk_paintable_get_intrinsic_height(layer->paintable);
  if (width > 0 && height > 0)
    gdk_paintable_snapshot(layer->paintable, own, width, height);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(own);
  if (!node)
    return false;
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &place);
  gtk_snapshot_scale(snapshot, zoom, zoom);
  gtk_snapshot_append_node(snapshot, node);
  gtk_snapshot_restore(snapshot);
  return true;
}

static float keep_within(float start, float length, float room) {
  return fmaxf(fminf(start, room + overhang - length), -overhang);
}

static void add_popup(LiftCapture *capture, GtkSnapshot *snapshot, GtkWidget *widget) {
  GdkPopup *popup = GDK_POPUP(gtk_native_get_surface(GTK_NATIVE(widget)));
  const Layer *parent = find_shown(capture, gdk_popup_get_parent(popup));
  if (!parent)
    return;
  graphene_rect_t bounds = get_bounds(widget);
  graphene_point_t place = {(float)gdk_popup_get_position_x(popup) + bounds.origin.x,
                            (float)gdk_popup_get_position_y(popup) + bounds.origin.y};
  locate(parent->surface, &place, capture);
  place.x = keep_within(place.x, parent->zoom * bounds.size.width, capture->size.width);
  place.y = keep_within(place.y, parent->zoom * bounds.size.height, capture->size.height);
  add_layer(capture, snapshot, widget, place, parent->zoom);
}

static void add_popups(LiftCapture *capture, GtkSnapshot *snapshot, GtkWidget *within) {
  for (GtkWidget *child = gtk_widget_get_first_child(within); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (!gtk_widget_get_mapped(child))
      continue;
    if (GTK_IS_NATIVE(child) && GDK_IS_POPUP(gtk_native_get_surface(GTK_NATIVE(child))))
      add_popup(capture, snapshot, child);
    add_popups(capture, snapshot, child);
  }
}

/* Wayland tells no window where it is, so a dialog goes in the middle, where desktops put it. */
static void add_dialog(LiftCapture *capture, GtkSnapshot *snapshot, GtkWidget *dialog) {
  graphene_size_t own = get_bounds(dialog).size;
  graphene_size_t room = capture->size;
  float zoom = fminf(1, fminf(room.width / own.width, room.height / own.height));
  graphene_rect_t place = GRAPHENE_RECT_INIT(roundf((room.width - zoom * own.width) / 2),
                                             roundf((room.height - zoom * own.height) / 2),
                                             zoom * own.width, zoom * own.height);
  /* Its own shadow lies outside what it gives us. A blurred one would cost more than the rest. */
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &place, 12);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.25F}, 0, 0, 1, 0);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.10F}, 0, 2, 4, 0);
  add_layer(capture, snapshot, dialog, place.origin, zoom);
  add_popups(capture, snapshot, dialog);
}

/* Those that stay above a window, and any other of ours in which the user is working. */
static void add_dialogs(LiftCapture *capture, GtkSnapshot *snapshot, GtkWindow *parent) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    GtkWindow *below = gtk_window_get_transient_for(window);
    bool is_in_use = !below && window != parent && GTK_WIDGET(parent) == capture->area &&
                     gtk_window_is_active(window);
    if (!gtk_widget_get_mapped(GTK_WIDGET(window)) || !(below == parent || is_in_use))
      continue;
    add_dialog(capture, snapshot, GTK_WIDGET(window));
    add_dialogs(capture, snapshot, window);
  }
}

static GskRenderNode *finish_node(GtkSnapshot *snapshot) {
  GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
  return node ? node : gsk_container_node_new(NULL, 0);
}

/* Always of three parts, so that a change in one is not taken for a change in all. */
static GskRenderNode *compose(LiftCapture *capture) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_native(capture->area));
  graphene_rect_t area = get_bounds(capture->area);
  graphene_point_t corner = get_bounds(window).origin;
  capture->size = GRAPHENE_SIZE_INIT(roundf(area.size.width), roundf(area.size.height));
  GtkSnapshot *snapshot = gtk_snapshot_new();
  bool is_painted =
      add_layer(capture, snapshot, window,
                GRAPHENE_POINT_INIT(corner.x - area.origin.x, corner.y - area.origin.y), 1);
  g_autoptr(GskRenderNode) below = finish_node(snapshot);
  if (!is_painted)
    return NULL;

  snapshot = gtk_snapshot_new();
  add_popups(capture, snapshot, capture->area);
  if (capture->area == window)
    add_dialogs(capture, snapshot, GTK_WINDOW(window));
  g_autoptr(GskRenderNode) above = finish_node(snapshot);
  g_autoptr(GskRenderNode) pointer = capture->pointer
                                         ? lift_pointer_draw(capture->pointer, locate, capture)
                                         : gsk_container_node_new(NULL, 0);
  return gsk_container_node_new((GskRenderNode *[]){below, above, pointer}, 3);
}

static void forget_hidden_layers(LiftCapture *capture) {
  for (guint i = capture->layers->len; i > 0; i--) {
    Layer *layer = capture->layers->pdata[i - 1];
    layer->surface = NULL;
    if (!get_widget(layer) || !gtk_widget_get_mapped(get_widget(layer)))
      g_ptr_array_remove_index(capture->layers, i - 1);
  }
}

int lift_capture_choose_scale(GtkWidget *area, int width, int height) {
  int scale = gtk_widget_get_scale_factor(area);
  while (scale > 1 && (width * scale > 4096 || height * scale > 2400))
    scale--;
  return scale;
}

bool lift_capture_look(LiftCapture *capture, int *width, int *height) {
  g_clear_pointer(&capture->node, gsk_render_node_unref);
  forget_hidden_layers(capture);
  g_autoptr(GskRenderNode) node =
      capture->area && gtk_widget_get_mapped(capture->area) ? compose(capture) : NULL;
  if (!node)
    return false;

  int scale =
      lift_capture_choose_scale(capture->area, (int)capture->size.width, (int)capture->size.height);
  g_autoptr(GskTransform) to_pixels = gsk_transform_scale(NULL, (float)scale, (float)scale);
  capture->node = to_pixels ? gsk_transform_node_new(node, to_pixels) : g_steal_pointer(&node);
  *width = scale * (int)capture->size.width;
  *height = scale * (int)capture->size.height;
  return *width > 0 && *height > 0 &&
         lift_easel_differs(&capture->easel, capture->node, *width, *height);
}

void lift_capture_draw(LiftCapture *capture, LiftPicture *picture) {
  g_return_if_fail(capture->node);
  lift_easel_draw(&capture->easel, capture->node, picture);
}

LiftCapture *lift_capture_new(GtkWidget *area, bool shows_pointer) {
  LiftCapture *capture = g_new0(LiftCapture, 1);
  g_set_weak_pointer(&capture->area, area);
  capture->layers = g_ptr_array_new_with_free_func(free_layer);
  if (shows_pointer)
    capture->pointer = lift_pointer_new(gtk_native_get_surface(gtk_widget_get_native(area)));
  return capture;
}

void lift_capture_free(LiftCapture *capture) {
  g_clear_weak_pointer(&capture->area);
  g_ptr_array_unref(capture->layers);
  g_clear_pointer(&capture->pointer, lift_pointer_free);
  g_clear_pointer(&capture->node, gsk_render_node_unref);
  lift_easel_clear(&capture->easel);
  g_free(capture);
}
