#include "app/scene-view.h"

#include "app/gl-context.h"
#include "app/view-input.h"
#include "app/viewing.h"
#include "render/camera.h"
#include "render/overlays.h"
#include "render/renderer.h"

#include <glib/gi18n-lib.h>

static const double RADIANS_PER_PIXEL = 0.007;
static const double LONGEST_STEP = 0.2; /* seconds; a stall does not make the camera jump */

struct _LiftSceneView {
  GtkWidget parent_instance;

  /* Children; the notice takes the area's place when OpenGL fails. */
  GtkWidget *area;
  GtkWidget *notice;

  LiftRenderer *renderer; /* while the area is realized and working */
  LiftScene scene;        /* kept */
  LiftCamera camera;

  GtkWidget *inset;        /* weak; NULL for none */
  LiftCamera inset_camera; /* always follows */

  guint tick;       /* 0 while idle */
  gint64 tick_time; /* of the last one, or 0 */
  bool changed;     /* since the last tick */
  bool dragging;
  LiftPoint dragged; /* so far */
};

G_DEFINE_FINAL_TYPE(LiftSceneView, lift_scene_view, GTK_TYPE_WIDGET)

static LiftViewing get_viewing(LiftSceneView *self) {
  return lift_viewing_get(GTK_WIDGET(self));
}

static LiftView get_view(LiftSceneView *self) {
  LiftView view =
      lift_camera_get_view(&self->camera, &self->scene, gtk_widget_get_width(self->area),
                           gtk_widget_get_height(self->area));
  view.boldness = get_viewing(self).boldness;
  return view;
}

/* The camera's clock */

static void redraw(LiftSceneView *self) {
  gtk_gl_area_queue_render(GTK_GL_AREA(self->area));
  gtk_widget_queue_draw(GTK_WIDGET(self)); /* with Cairo, the area is never drawn and stays dirty */
  if (self->inset)
    gtk_widget_queue_draw(self->inset);
}

bool lift_scene_view_pass_time(LiftSceneView *self, double seconds) {
  bool moving = lift_camera_advance(&self->camera, &self->scene, seconds);
  moving |= lift_camera_advance(&self->inset_camera, &self->scene, seconds) &&
            self->camera.mode == LIFT_CAMERA_GIMBAL;
  if (moving)
    redraw(self);
  return moving;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data) {
  LiftSceneView *self = LIFT_SCENE_VIEW(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = self->tick_time ? (double)(now - self->tick_time) / G_USEC_PER_SEC : 0;
  self->tick_time = now;

  bool moving =
      !get_viewing(self).is_filmed && lift_scene_view_pass_time(self, fmin(seconds, LONGEST_STEP));
  if (!moving && !self->changed)
    self->tick = 0;
  self->changed = false;
  return self->tick != 0;
}

static void wake(LiftSceneView *self) {
  if (!gtk_widget_get_visible(self->area))
    return;
  self->changed = true;
  redraw(self);
  if (!self->tick) {
    self->tick_time = 0;
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  }
}

/* OpenGL */

static GdkGLContext *on_create_context(GtkGLArea *area, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GError) error = NULL;
  GdkGLContext *context = lift_gl_context_new(gtk_widget_get_display(GTK_WIDGET(area)), &error);
  if (!context) {
    gtk_gl_area_set_error(area, error);
    g_signal_stop_emission_by_name(area, "create-context");
  }
  return context;
}

static void show_failure(LiftSceneView *self, const GError *error) {
  lift_gl_notice_show(self->notice, _("The flight, the charts and recording work as usual."),
                      error);
  gtk_widget_set_visible(self->area, FALSE);
}

static void on_area_realize(LiftSceneView *self, GtkGLArea *area) {
  if (gtk_gl_area_get_error(area)) {
    show_failure(self, gtk_gl_area_get_error(area));
    return;
  }

  g_autoptr(GError) error = NULL;
  gtk_gl_area_make_current(area);
  bool must_hurry = lift_renderer_is_software() && !get_viewing(self).is_filmed;
  self->renderer = lift_renderer_new(must_hurry ? LIFT_QUALITY_FAST : LIFT_QUALITY_FINE, &error);
  if (!self->renderer)
    show_failure(self, error);
}

static void on_area_unrealize(LiftSceneView *self, GtkGLArea *area) {
  if (self->renderer)
    gtk_gl_area_make_current(area);
  g_clear_pointer(&self->renderer, lift_renderer_free);
}

static gboolean on_render(LiftSceneView *self) {
  LiftView view = get_view(self);
  lift_renderer_draw(self->renderer, &self->scene, &view, gtk_widget_get_scale_factor(self->area));
  return TRUE;
}

/* The pointer */

static void steer(GtkWidget *widget, double x, double y, double notches) {
  LiftSceneView *self = LIFT_SCENE_VIEW(widget);
  if (notches == 0 && self->camera.mode != LIFT_CAMERA_ORBIT)
    g_signal_emit_by_name(self, "orbit-requested");
  if (notches == 0)
    lift_camera_orbit(&self->camera, &self->scene, -x * RADIANS_PER_PIXEL, y * RADIANS_PER_PIXEL);
  lift_camera_zoom(&self->camera, pow(LIFT_ZOOM_PER_NOTCH, notches));
  wake(self);
}

static void on_drag_begin(LiftSceneView *self) {
  self->dragging = false;
  self->dragged = (LiftPoint){0, 0};
}

static void on_drag_update(LiftSceneView *self, double x, double y) {
  if (!self->dragging && hypot(x, y) < LIFT_DRAG_THRESHOLD)
    return;
  self->dragging = true;
  steer(GTK_WIDGET(self), x - self->dragged.x, y - self->dragged.y, 0);
  self->dragged = (LiftPoint){x, y};
}

static gboolean on_scroll(LiftSceneView *self, G_GNUC_UNUSED double x, double y,
                          GtkEventControllerScroll *scroll) {
  if (y != 0)
    steer(GTK_WIDGET(self), 0, 0, lift_scroll_count_notches(scroll, y));
  return GDK_EVENT_STOP;
}

/* The widget */

static void snapshot_label(GtkSnapshot *snapshot, PangoLayout *layout, const LiftLabel *label,
                           float height) {
  int text_width = 0;
  int text_height = 0;
  pango_layout_set_text(layout, label->text, -1);
  pango_layout_get_pixel_size(layout, &text_width, &text_height);
  float width = fmaxf(height, (float)text_width + height / 2);

  GskRoundedRect badge;
  gsk_rounded_rect_init_from_rect(
      &badge, &GRAPHENE_RECT_INIT(-width / 2, -height / 2, width, height), height / 2);
  /* Darkened, so that white text stands out on every colour of the palette. */
  GdkRGBA fill = {0.8F * (float)label->color.red, 0.8F * (float)label->color.green,
                  0.8F * (float)label->color.blue, 1};

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT((float)round(label->center.x), (float)round(label->center.y)));
  gtk_snapshot_push_rounded_clip(snapshot, &badge);
  gtk_snapshot_append_color(snapshot, &fill, &badge.bounds);
  gtk_snapshot_pop(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT((float)-text_width / 2, (float)-text_height / 2));
  gtk_snapshot_append_layout(snapshot, layout, &(GdkRGBA){1, 1, 1, 1});
  gtk_snapshot_restore(snapshot);
}

static void snapshot_labels(LiftSceneView *self, GtkSnapshot *snapshot) {
  LiftView view = get_view(self);
  double size = lift_overlays_get_label_size(&view);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
  g_autoptr(PangoAttrList) style = pango_attr_list_new();
  pango_attr_list_insert(style, pango_attr_size_new_absolute((int)(size * 2 / 3 * PANGO_SCALE)));
  pango_attr_list_insert(style, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_attr_list_insert(style, pango_attr_font_features_new("tnum"));
  pango_layout_set_attributes(layout, style);

  LiftLabel labels[LIFT_MAX_LABELS];
  int count = lift_overlays_get_labels(&self->scene, &view, labels);
  for (int i = 0; i < count; i++)
    snapshot_label(snapshot, layout, &labels[i], (float)size);
}

static void paint(LiftSceneView *self, cairo_t *cairo, const LiftScene *scene,
                  const LiftView *view) {
  int scale = get_viewing(self).density;
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (int)view->width * scale, (int)view->height * scale);
  void *pixels = cairo_image_surface_get_data(surface);
  if (pixels) {
    gtk_gl_area_make_current(GTK_GL_AREA(self->area));
    lift_renderer_draw_to_memory(self->renderer, scene, view, scale, pixels);
    cairo_surface_mark_dirty(surface);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
  }
  cairo_surface_destroy(surface);
}

/* GTK's Cairo renderer converts a texture by way of floats each time that it draws the window or a
 * video frame. So here the area only lends its context, and the pixels go straight to Cairo. */
static void snapshot_for_cairo(LiftSceneView *self, GtkSnapshot *snapshot) {
  LiftView view = get_view(self);
  cairo_t *cairo = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)view.width, (float)view.height));
  paint(self, cairo, &self->scene, &view);
  cairo_destroy(cairo);
}

/* Overlays would fill so small a picture. */
static void draw_inset(GtkDrawingArea *inset G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                       void *data) {
  LiftSceneView *self = data;
  if (!self->renderer || !lift_scene_has_vehicle(&self->scene))
    return;
  LiftScene scene = self->scene;
  scene.overlays = 0;
  LiftView view = self->camera.mode == LIFT_CAMERA_GIMBAL
                      ? lift_camera_get_view(&self->inset_camera, &scene, width, height)
                      : lift_camera_get_gimbal_view(&scene, width, height);
  paint(self, cairo, &scene, &view);
}

static void lift_scene_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftSceneView *self = LIFT_SCENE_VIEW(widget);
  if (!self->renderer) {
    gtk_widget_snapshot_child(widget, self->notice, snapshot);
    return;
  }
  if (!lift_scene_has_vehicle(&self->scene) || gtk_widget_get_width(self->area) <= 0 ||
      gtk_widget_get_height(self->area) <= 0)
    return;

  if (get_viewing(self).is_filmed ||
      GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))))
    snapshot_for_cairo(self, snapshot);
  else
    gtk_widget_snapshot_child(widget, self->area, snapshot);
  snapshot_labels(self, snapshot);
}

/* Realizing the area now settles which child is shown before either is mapped. */
static void lift_scene_view_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(lift_scene_view_parent_class)->realize(widget);
  gtk_widget_realize(LIFT_SCENE_VIEW(widget)->area);
}

static void lift_scene_view_dispose(GObject *object) {
  LiftSceneView *self = LIFT_SCENE_VIEW(object);
  g_clear_weak_pointer(&self->inset);
  lift_scene_keep(&self->scene, NULL);
  g_clear_pointer(&self->area, gtk_widget_unparent);
  g_clear_pointer(&self->notice, gtk_widget_unparent);
  G_OBJECT_CLASS(lift_scene_view_parent_class)->dispose(object);
}

static void lift_scene_view_class_init(LiftSceneViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lift_scene_view_dispose;
  widget_class->realize = lift_scene_view_realize;
  widget_class->snapshot = lift_scene_view_snapshot;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "sceneview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_signal_new("orbit-requested", LIFT_TYPE_SCENE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static GtkWidget *create_area(LiftSceneView *self) {
  GtkWidget *area = g_object_new(GTK_TYPE_GL_AREA, "auto-render", FALSE, NULL);
  g_signal_connect(area, "create-context", G_CALLBACK(on_create_context), NULL);
  g_signal_connect_data(area, "realize", G_CALLBACK(on_area_realize), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(area, "unrealize", G_CALLBACK(on_area_unrealize), self);
  g_signal_connect_swapped(area, "render", G_CALLBACK(on_render), self);

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(area, scroll);
  return area;
}

static void lift_scene_view_init(LiftSceneView *self) {
  self->area = create_area(self);
  gtk_widget_set_parent(self->area, GTK_WIDGET(self));

  lift_view_follow_keys(GTK_WIDGET(self), steer);
  self->notice = lift_gl_notice_new();
  gtk_widget_set_parent(self->notice, GTK_WIDGET(self));

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("3D view"),
                                 -1);
}

void lift_scene_view_prepare_display(GdkDisplay *display) {
  if (g_getenv("GSK_RENDERER"))
    return;
  g_autoptr(GdkGLContext) context = lift_gl_context_new(display, NULL);
  if (!context)
    return;

  gdk_gl_context_make_current(context);
  /* GSK looks here before it picks a renderer. Setting the variable would race with threads. */
  if (lift_renderer_is_software())
    g_object_set_data_full(G_OBJECT(display), "gsk-renderer", g_strdup("cairo"), g_free);
  gdk_gl_context_clear_current();
}

void lift_scene_view_set_scene(LiftSceneView *self, const LiftScene *scene) {
  g_return_if_fail(LIFT_IS_SCENE_VIEW(self));
  if (!lift_scene_has_vehicle(scene) || lift_scene_equal(scene, &self->scene))
    return;
  lift_scene_keep(&self->scene, scene);
  /* A restart cuts the camera in the very frame that shows it. */
  lift_camera_advance(&self->camera, scene, 0);
  lift_camera_advance(&self->inset_camera, scene, 0);
  wake(self);
}

void lift_scene_view_cut(LiftSceneView *self) {
  if (!lift_scene_has_vehicle(&self->scene))
    return;
  lift_camera_cut(&self->camera, &self->scene);
  lift_camera_cut(&self->inset_camera, &self->scene);
  wake(self);
}

void lift_scene_view_lend_picture(LiftSceneView *self, GtkDrawingArea *inset) {
  g_set_weak_pointer(&self->inset, GTK_WIDGET(inset));
  gtk_drawing_area_set_draw_func(inset, draw_inset, self, NULL);
}

bool lift_scene_view_can_draw(LiftSceneView *self) {
  return self->renderer != NULL;
}

void lift_scene_view_set_camera(LiftSceneView *self, LiftCameraMode mode) {
  g_return_if_fail(LIFT_IS_SCENE_VIEW(self));
  if (mode == self->camera.mode)
    return;
  lift_camera_set_mode(&self->camera, &self->scene, mode);
  wake(self);
}
