#include "app/flow-view.h"

#include "app/chart-edits.h"
#include "app/chart-style.h"
#include "app/sheet-export.h"
#include "app/widgets.h"
#include "plot/chart-plan.h"

struct _LiftFlowView {
  GtkWidget parent_instance;
  GtkWidget *tools;
  LiftSession *session;
  LiftDiagram *diagram; /* NULL when it is out of date, as is the next */
  LiftLook *look;
  int marked; /* under the pointer, or chosen by the keys; or -1 */
};

G_DEFINE_FINAL_TYPE(LiftFlowView, lift_flow_view, GTK_TYPE_WIDGET)

static guint chosen_signal, charted_signal;

const LiftDiagram *lift_flow_view_get_diagram(LiftFlowView *self) {
  if (!self->diagram)
    self->diagram =
        lift_diagram_new(lift_session_get_run(self->session), lift_session_get_state(self->session),
                         lift_session_get_frame(self->session));
  if (self->marked >= lift_diagram_count_items(self->diagram))
    self->marked = -1;
  return self->diagram;
}

static void outdate(LiftFlowView *self) {
  g_clear_pointer(&self->diagram, g_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Drawing. */

/* The diagram is as large as fits, in the middle. */
typedef struct {
  double zoom, left, top;
} Place;

static Place get_place(LiftFlowView *self) {
  double width = gtk_widget_get_width(GTK_WIDGET(self));
  double height = gtk_widget_get_height(GTK_WIDGET(self));
  double zoom = fmax(fmin(width / LIFT_DIAGRAM_WIDTH, height / LIFT_DIAGRAM_HEIGHT), 0.1);
  zoom = zoom > 0.98 && zoom < 1.08 ? 1 : zoom; /* at which its lines are sharp */
  return (Place){zoom, floor((width - zoom * LIFT_DIAGRAM_WIDTH) / 2),
                 floor((height - zoom * LIFT_DIAGRAM_HEIGHT) / 2)};
}

GdkRectangle lift_flow_view_locate(LiftFlowView *self, int item) {
  Place place = get_place(self);
  cairo_rectangle_t box = lift_diagram_get_box(lift_flow_view_get_diagram(self), item);
  return (GdkRectangle){(int)(place.left + place.zoom * box.x),
                        (int)(place.top + place.zoom * box.y), (int)(place.zoom * box.width),
                        (int)(place.zoom * box.height)};
}

static void snapshot_diagram(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftFlowView *self = LIFT_FLOW_VIEW(widget);
  Place place = get_place(self);
  LiftStyle style = lift_chart_style_get(widget);
  double density = style.scale;
  style.scale *= place.zoom;
  style.font_size = LIFT_DIAGRAM_FONT_SIZE;
  if (self->look && self->look->scale != style.scale)
    g_clear_pointer(&self->look, lift_look_free);
  self->look = self->look ? self->look : lift_look_new(&style);

  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(style.scale * LIFT_DIAGRAM_WIDTH),
                                 (int)ceil(style.scale * LIFT_DIAGRAM_HEIGHT));
  cairo_t *cr = cairo_create(image);
  const LiftDiagram *diagram = lift_flow_view_get_diagram(self);
  lift_diagram_draw(diagram, self->look, cr, self->marked);
  cairo_destroy(cr);
  lift_snapshot_take_image(snapshot, image, place.left, place.top, density);
  gtk_widget_snapshot_child(widget, self->tools, snapshot);
}

static void restyle(LiftFlowView *self) {
  g_clear_pointer(&self->look, lift_look_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void system_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
  GTK_WIDGET_CLASS(lift_flow_view_parent_class)->system_setting_changed(widget, setting);
  restyle(LIFT_FLOW_VIEW(widget));
}

/* The pointer and the keys. */

static int find_item(LiftFlowView *self, double x, double y) {
  Place place = get_place(self);
  return lift_diagram_find(
      lift_flow_view_get_diagram(self),
      (LiftXyPoint){(x - place.left) / place.zoom, (y - place.top) / place.zoom});
}

static char *describe(LiftFlowView *self, int item) {
  const LiftDiagram *diagram = lift_flow_view_get_diagram(self);
  int wire = item - diagram->flow.block_count;
  if (item < 0)
    return g_strdup(_("Signal flow"));
  return wire < 0 ? g_strdup_printf(_("%s: show its equation and parameters"),
                                    _(diagram->flow.blocks[item].block->title))
                  : g_strdup_printf(_("Chart %s"), diagram->wires[wire].signals);
}

static void mark(LiftFlowView *self, int item) {
  if (item == self->marked)
    return;
  g_autofree char *text = describe(self, item);
  self->marked = item;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), item >= 0 ? text : NULL);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), item >= 0 ? "pointer" : NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void choose(LiftFlowView *self, int item) {
  const LiftDiagram *diagram = lift_flow_view_get_diagram(self);
  int wire = item - diagram->flow.block_count;
  if (item >= 0 && wire < 0)
    g_signal_emit(self, chosen_signal, 0, diagram->flow.blocks[item].block);
  if (wire < 0)
    return;
  g_autoptr(GError) error = NULL;
  LiftChartParams chart = lift_chart_plan_make_chart(diagram->wires[wire].signals, LIFT_CHART_TIME);
  if (lift_chart_edit_raise(self->session, &chart, &error))
    g_signal_emit(self, charted_signal, 0);
  else
    lift_session_tell(self->session, error->message);
}

static void on_motion(LiftFlowView *self, double x, double y) {
  mark(self, find_item(self, x, y));
}

static void on_leave(LiftFlowView *self) {
  mark(self, -1);
}

static void on_released(LiftFlowView *self, int presses G_GNUC_UNUSED, double x, double y) {
  choose(self, find_item(self, x, y));
}

/* Wires without a tag carry nothing to chart. */
static gboolean on_key(LiftFlowView *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers) {
  const LiftDiagram *diagram = lift_flow_view_get_diagram(self);
  int count = lift_diagram_count_items(diagram);
  if (modifiers & gtk_accelerator_get_default_mod_mask() || !gtk_widget_is_focus(GTK_WIDGET(self)))
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    choose(self, self->marked);
    return TRUE;
  }
  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return FALSE;
  int item = key == GDK_KEY_Left ? MAX(self->marked, 0) : self->marked;
  do
    item = (item + (key == GDK_KEY_Left ? count - 1 : 1)) % count;
  while (lift_diagram_get_box(diagram, item).width <= 0);
  mark(self, item);
  return TRUE;
}

static void on_focus(LiftFlowView *self) {
  mark(self, gtk_widget_has_visible_focus(GTK_WIDGET(self)) ? 0 : -1);
}

static void on_export(GtkWidget *widget, const char *action, GVariant *value G_GNUC_UNUSED) {
  const LiftDiagram *diagram = lift_flow_view_get_diagram(LIFT_FLOW_VIEW(widget));
  LiftSheet sheet = lift_diagram_get_sheet(g_memdup2(diagram, sizeof *diagram));
  if (g_str_equal(action, "flow.copy"))
    lift_sheet_export_copy(widget, sheet, g_free);
  else
    lift_sheet_export_save(widget, sheet, g_free, "flow");
}

static void dispose(GObject *object) {
  gtk_widget_dispose_template(GTK_WIDGET(object), LIFT_TYPE_FLOW_VIEW);
  g_clear_pointer(&LIFT_FLOW_VIEW(object)->diagram, g_free);
  g_clear_pointer(&LIFT_FLOW_VIEW(object)->look, lift_look_free);
  G_OBJECT_CLASS(lift_flow_view_parent_class)->dispose(object);
}

static void lift_flow_view_class_init(LiftFlowViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->snapshot = snapshot_diagram;
  widget_class->system_setting_changed = system_setting_changed;
  gtk_widget_class_set_css_name(widget_class, "flowview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_install_action(widget_class, "flow.export", NULL, on_export);
  gtk_widget_class_install_action(widget_class, "flow.copy", NULL, on_export);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("flow-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFlowView, tools);
  gtk_widget_class_bind_template_callback(widget_class, on_motion);
  gtk_widget_class_bind_template_callback(widget_class, on_leave);
  gtk_widget_class_bind_template_callback(widget_class, on_released);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, on_focus);
  chosen_signal = g_signal_new("block-chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  charted_signal = g_signal_new("charted", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_flow_view_init(LiftFlowView *self) {
  self->marked = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(restyle),
                          self, G_CONNECT_SWAPPED);
}

LiftFlowView *lift_flow_view_new(LiftSession *session) {
  LiftFlowView *self = g_object_new(LIFT_TYPE_FLOW_VIEW, NULL);
  self->session = session;
  lift_session_follow(session, "readout", outdate, self);
  lift_session_follow(session, "runs-changed", outdate, self);
  lift_session_follow(session, "notify::ned", outdate, self);
  return self;
}
