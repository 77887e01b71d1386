#include "app/preview-view.h"

#include "app/diorama.h"
#include "app/preview-drawing.h"

struct _LiftPreviewView {
  GtkWidget parent_instance;
  GCancellable *cancellable;
  LiftPreview *preview; /* NULL until it has been flown */
  LiftDiorama *diorama; /* NULL without terrain, and until it has been drawn */
  bool has_terrain;
};

G_DEFINE_FINAL_TYPE(LiftPreviewView, lift_preview_view, GTK_TYPE_WIDGET)

static void lift_preview_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const LiftPreviewView *self = LIFT_PREVIEW_VIEW(widget);
  if (self->has_terrain ? !self->diorama : !self->preview)
    return;
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  if (self->has_terrain)
    lift_diorama_paint(&pen, self->diorama, self->preview);
  else
    lift_preview_drawing_paint(&pen, self->preview);
}

static void lift_preview_view_measure(GtkWidget *widget, GtkOrientation orientation,
                                      int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                      int *minimum_baseline, int *natural_baseline) {
  const LiftPreview *preview = LIFT_PREVIEW_VIEW(widget)->preview;
  /* A portrait is as tall as the plans of the vehicles beside it. */
  bool is_portrait = preview && preview->kind == LIFT_PREVIEW_PORTRAIT;
  double ems = orientation == GTK_ORIENTATION_HORIZONTAL ? 14.5 : is_portrait ? 11.3 : 9.5;
  *minimum = *natural = (int)lround(ems * lift_pen_measure_em(widget));
  *minimum_baseline = *natural_baseline = -1;
}

static void lift_preview_view_dispose(GObject *object) {
  LiftPreviewView *self = LIFT_PREVIEW_VIEW(object);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->preview, g_free);
  g_clear_pointer(&self->diorama, lift_diorama_free);
  G_OBJECT_CLASS(lift_preview_view_parent_class)->dispose(object);
}

static void lift_preview_view_class_init(LiftPreviewViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lift_preview_view_dispose;
  widget_class->snapshot = lift_preview_view_snapshot;
  widget_class->measure = lift_preview_view_measure;
  gtk_widget_class_set_css_name(widget_class, "previewview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void lift_preview_view_init(LiftPreviewView *self) {
  self->cancellable = g_cancellable_new();
  lift_pen_follow_style(GTK_WIDGET(self));
}

static void fly(GTask *task, void *source G_GNUC_UNUSED, void *scenario,
                GCancellable *cancellable) {
  if (!g_task_return_error_if_cancelled(task))
    g_task_return_pointer(task, lift_preview_fly(scenario, cancellable), g_free);
}

static void on_flown(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *view) {
  LiftPreview *preview = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!preview)
    return; /* it was cancelled, and the view is gone */
  LIFT_PREVIEW_VIEW(view)->preview = preview;
  gtk_widget_queue_draw(view);
}

static void draw_diorama(GTask *task, void *source G_GNUC_UNUSED, void *scenario,
                         GCancellable *cancellable G_GNUC_UNUSED) {
  if (!g_task_return_error_if_cancelled(task))
    g_task_return_pointer(task, lift_diorama_new(scenario), (GDestroyNotify)lift_diorama_free);
}

/* The task holds no reference to the view, which its thread might be the last to drop. */
static void start(LiftPreviewView *self, LiftScenario *scenario, GTaskThreadFunc work,
                  GAsyncReadyCallback on_done) {
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_done, self);
  g_task_set_task_data(task, lift_scenario_ref(scenario), (GDestroyNotify)lift_scenario_unref);
  g_task_run_in_thread(task, work);
}

/* A flight over terrain is long, so the land is shown first. */
static void on_diorama_drawn(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *view) {
  LiftDiorama *diorama = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!diorama)
    return;
  LIFT_PREVIEW_VIEW(view)->diorama = diorama;
  gtk_widget_queue_draw(view);
  start(view, g_task_get_task_data(G_TASK(result)), fly, on_flown);
}

GtkWidget *lift_preview_view_new(LiftScenario *scenario) {
  LiftPreviewView *self = g_object_new(LIFT_TYPE_PREVIEW_VIEW, NULL);
  self->has_terrain = scenario->terrain != NULL;
  if (scenario->topic == LIFT_TOPIC_VEHICLE)
    self->preview = lift_preview_pose(scenario);
  else if (self->has_terrain)
    start(self, scenario, draw_diorama, on_diorama_drawn);
  else
    start(self, scenario, fly, on_flown);
  return GTK_WIDGET(self);
}
