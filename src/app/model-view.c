#include "app/model-view.h"

#include "app/alarm.h"
#include "app/gl-context.h"
#include "app/model-guides.h"
#include "app/view-input.h"
#include "edit/grouping.h"
#include "mesh/probe.h"
#include "render/studio.h"

static const LiftColor HIGHLIGHT = {0.25, 0.6, 1};

/* While pictures follow each other this closely, slow ones are drawn roughly. */
static const gint64 HURRY = 200 * G_TIME_SPAN_MILLISECOND;
static const gint64 SLOW = 35 * G_TIME_SPAN_MILLISECOND;

struct _LiftModelView {
  GtkWidget parent_instance;
  GtkWidget *notice;
  LiftWorkbench *bench;

  /* While it is realized, and OpenGL works. */
  GdkGLContext *context;
  LiftStudio *studio;

  LiftTurntable table;
  LiftAxis up; /* for which the model was seated, as is the next */
  double yaw;

  bool is_slow;
  gint64 drawn_time;
  GSource *alarm; /* for a fine picture after rough ones */

  LiftPoint pointer, dragged;
  bool dragging;
};

G_DEFINE_FINAL_TYPE(LiftModelView, lift_model_view, GTK_TYPE_WIDGET)

static LiftView get_view(LiftModelView *self) {
  return lift_turntable_get_view(&self->table, gtk_widget_get_width(GTK_WIDGET(self)),
                                 gtk_widget_get_height(GTK_WIDGET(self)));
}

LiftPoint lift_model_view_locate(LiftModelView *self, LiftVec3 point) {
  LiftView view = get_view(self);
  return lift_view_project(&view, lift_view_see(&view, lift_turntable_place(&self->table, point)));
}

void lift_model_view_show_all(LiftModelView *self) {
  lift_turntable_reset(&self->table);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_opened(LiftModelView *self) {
  self->yaw = NAN;
  lift_model_view_show_all(self);
}

static void on_changed(LiftModelView *self) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  if (self->up != lift_model_get_up(model) || self->yaw != model->manifest->params.yaw)
    lift_turntable_seat(&self->table, model);
  self->up = lift_model_get_up(model);
  self->yaw = model->manifest->params.yaw;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The pointer */

static void on_picking(LiftModelView *self) {
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                  lift_workbench_is_picking(self->bench) ? "crosshair" : NULL);
}

static void click(LiftModelView *self, LiftPoint point, bool adds) {
  const LiftPose *pose = lift_workbench_get_pose(self->bench);
  const LiftMesh *mesh = pose->model->mesh;
  LiftView view = get_view(self);
  LiftVec3 origin;
  LiftVec3 direction;
  lift_turntable_get_ray(&self->table, &view, point, &origin, &direction);
  LiftHit hit = lift_probe_cast_ray(pose, origin, direction);
  if (lift_workbench_is_picking(self->bench)) {
    g_object_set(self->bench, "picking", FALSE, NULL);
    if (hit.part >= 0)
      lift_workbench_set_pivot(self->bench, lift_grouping_round(mesh, hit.point), false);
    return;
  }
  g_autofree bool *marks = g_new0(bool, mesh->part_count);
  for (int i = 0; i < mesh->part_count; i++)
    marks[i] = (adds && lift_workbench_get_marks(self->bench)[i]) != (i == hit.part);
  lift_workbench_set_marks(self->bench, marks);
}

static GdkModifierType get_keys(GtkGesture *gesture) {
  return gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
}

static bool is_primary(GtkGesture *gesture) {
  return gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY;
}

static void on_drag_begin(LiftModelView *self, double x, double y) {
  self->pointer = (LiftPoint){x, y};
  self->dragging = false;
  self->dragged = (LiftPoint){0, 0};
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* which enters what was being typed */
}

static void on_drag_update(LiftModelView *self, double x, double y, GtkGesture *gesture) {
  if (!self->dragging && hypot(x, y) < LIFT_DRAG_THRESHOLD)
    return;
  LiftView view = get_view(self);
  if (is_primary(gesture) && !(get_keys(gesture) & GDK_SHIFT_MASK))
    lift_turntable_orbit(&self->table, x - self->dragged.x, y - self->dragged.y);
  else
    lift_turntable_pan(&self->table, &view, x - self->dragged.x, y - self->dragged.y);
  self->dragging = true;
  self->dragged = (LiftPoint){x, y};
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(LiftModelView *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                        GtkGesture *gesture) {
  if (!self->dragging && is_primary(gesture) && lift_workbench_get_workpiece(self->bench))
    click(self, self->pointer, get_keys(gesture) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK));
}

static void on_motion(LiftModelView *self, double x, double y) {
  self->pointer = (LiftPoint){x, y};
}

static gboolean on_scroll(LiftModelView *self, double x G_GNUC_UNUSED, double y,
                          GtkEventControllerScroll *scroll) {
  LiftView view = get_view(self);
  lift_turntable_zoom(&self->table, &view, self->pointer,
                      pow(LIFT_ZOOM_PER_NOTCH, lift_scroll_count_notches(scroll, y)));
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return GDK_EVENT_STOP;
}

static void steer(GtkWidget *widget, double x, double y, double notches) {
  LiftModelView *self = LIFT_MODEL_VIEW(widget);
  LiftView view = get_view(self);
  lift_turntable_zoom(&self->table, &view, (LiftPoint){view.width / 2, view.height / 2},
                      pow(LIFT_ZOOM_PER_NOTCH, notches));
  lift_turntable_orbit(&self->table, x, y);
  gtk_widget_queue_draw(widget);
}

/* Drawing */

static gboolean on_calm(void *self) {
  gtk_widget_queue_draw(self);
  return G_SOURCE_CONTINUE;
}

static void paint_model(LiftModelView *self, cairo_t *cairo, const LiftView *view) {
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  gint64 start = g_get_monotonic_time();
  LiftSitting sitting = {lift_workbench_get_pose(self->bench),
                         self->table.scale,
                         self->table.seat,
                         lift_workbench_get_marks(self->bench),
                         HIGHLIGHT,
                         self->is_slow && start - self->drawn_time < HURRY};
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, (int)view->width * scale, (int)view->height * scale);
  void *pixels = cairo_image_surface_get_data(surface);
  if (pixels) {
    gdk_gl_context_make_current(self->context);
    lift_studio_draw(self->studio, &sitting, view, scale, pixels);
    cairo_surface_mark_dirty(surface);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
  }
  cairo_surface_destroy(surface);

  self->drawn_time = g_get_monotonic_time();
  self->is_slow = sitting.hurried || self->drawn_time - start > SLOW;
  g_source_set_ready_time(self->alarm, sitting.hurried ? self->drawn_time + HURRY : -1);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftModelView *self = LIFT_MODEL_VIEW(widget);
  LiftView view = get_view(self);
  gtk_widget_snapshot_child(widget, self->notice, snapshot);
  if (!self->studio || !lift_workbench_get_workpiece(self->bench) || view.focal_length <= 0)
    return;
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  const LiftPose *pose = lift_workbench_get_pose(self->bench);
  lift_model_guides_draw_floor(&pen, &self->table, &view, pose->model);
  paint_model(self, pen.cr, &view);
  lift_model_guides_draw_axes(&pen, &self->table, &view, pose,
                              lift_workbench_get_group(self->bench));
}

static void realize(GtkWidget *widget) {
  LiftModelView *self = LIFT_MODEL_VIEW(widget);
  GTK_WIDGET_CLASS(lift_model_view_parent_class)->realize(widget);
  g_autoptr(GError) error = NULL;
  self->context = lift_gl_context_new(gtk_widget_get_display(widget), &error);
  if (self->context) {
    gdk_gl_context_make_current(self->context);
    self->studio = lift_studio_new(&error);
  }
  if (error)
    lift_gl_notice_show(self->notice, _("The parts and groups can still be edited."), error);
}

static void unrealize(GtkWidget *widget) {
  LiftModelView *self = LIFT_MODEL_VIEW(widget);
  if (self->studio)
    gdk_gl_context_make_current(self->context);
  g_clear_pointer(&self->studio, lift_studio_free);
  gdk_gl_context_clear_current();
  g_clear_object(&self->context);
  GTK_WIDGET_CLASS(lift_model_view_parent_class)->unrealize(widget);
}

static void dispose(GObject *object) {
  LiftModelView *self = LIFT_MODEL_VIEW(object);
  g_clear_pointer(&self->notice, gtk_widget_unparent);
  g_clear_pointer(&self->alarm, lift_alarm_free);
  G_OBJECT_CLASS(lift_model_view_parent_class)->dispose(object);
}

static void lift_model_view_class_init(LiftModelViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->snapshot = snapshot;
  widget_class->realize = realize;
  widget_class->unrealize = unrealize;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "modelview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void add_controllers(LiftModelView *self) {
  GtkGesture *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(self), scroll);
}

static void lift_model_view_init(LiftModelView *self) {
  self->notice = lift_gl_notice_new();
  self->alarm = lift_alarm_new(on_calm, self);
  lift_turntable_reset(&self->table);
  gtk_widget_set_parent(self->notice, GTK_WIDGET(self));
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("3D view"),
                                 -1);
  lift_pen_follow_style(GTK_WIDGET(self));
  add_controllers(self);
  lift_view_follow_keys(GTK_WIDGET(self), steer);
}

LiftModelView *lift_model_view_new(LiftWorkbench *bench) {
  LiftModelView *self = g_object_new(LIFT_TYPE_MODEL_VIEW, NULL);
  self->bench = bench;
  lift_workbench_follow(bench, "opened", on_opened, self);
  lift_workbench_follow(bench, "changed", on_changed, self);
  lift_workbench_follow(bench, "notify::picking", on_picking, self);
  return self;
}
