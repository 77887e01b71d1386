#include "app/xy-view.h"

#include "app/chart-style.h"
#include "app/widgets.h"
#include "plot/page.h"

#include <adwaita.h>

struct _LiftXyView {
  GtkWidget parent_instance;
  GPtrArray *charts; /* may be NULL */
  LiftLook *look;    /* NULL when it is out of date */
};

G_DEFINE_FINAL_TYPE(LiftXyView, lift_xy_view, GTK_TYPE_WIDGET)

/* In lines of text: with less height for each, charts stand side by side. */
static const double least_height = 11;

static void snapshot_charts(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftXyView *self = LIFT_XY_VIEW(widget);
  LiftStyle style = lift_chart_style_get(widget);
  int count = self->charts ? (int)self->charts->len : 0;
  bool is_stack = gtk_widget_get_height(widget) > count * least_height * style.font_size;
  int width = gtk_widget_get_width(widget) / (is_stack ? 1 : MAX(count, 1));
  int height = gtk_widget_get_height(widget) / (is_stack ? MAX(count, 1) : 1);
  if (count == 0 || width <= 0 || height <= 0)
    return;
  if (self->look && self->look->scale != style.scale)
    g_clear_pointer(&self->look, lift_look_free);
  self->look = self->look ? self->look : lift_look_new(&style);
  for (int i = 0; i < count; i++)
    lift_snapshot_take_image(snapshot,
                             lift_xy_chart_render(self->charts->pdata[i], self->look,
                                                  (int)(width * style.scale),
                                                  (int)(height * style.scale)),
                             is_stack ? 0 : i * width, is_stack ? i * height : 0, style.scale);
}

static void restyle(LiftXyView *self) {
  g_clear_pointer(&self->look, lift_look_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void system_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
  GTK_WIDGET_CLASS(lift_xy_view_parent_class)->system_setting_changed(widget, setting);
  restyle(LIFT_XY_VIEW(widget));
}

void lift_xy_view_set_charts(LiftXyView *self, GPtrArray *charts) {
  g_clear_pointer(&self->charts, g_ptr_array_unref);
  self->charts = charts;
  gtk_widget_set_visible(GTK_WIDGET(self), charts->len > 0 && lift_page_check(NULL));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lift_xy_view_set_chart(LiftXyView *self, LiftXyChart *chart) {
  GPtrArray *charts = g_ptr_array_new_with_free_func((GDestroyNotify)lift_xy_chart_free);
  if (chart)
    g_ptr_array_add(charts, chart);
  lift_xy_view_set_charts(self, charts);
}

static void finalize(GObject *object) {
  g_clear_pointer(&LIFT_XY_VIEW(object)->charts, g_ptr_array_unref);
  lift_look_free(LIFT_XY_VIEW(object)->look);
  G_OBJECT_CLASS(lift_xy_view_parent_class)->finalize(object);
}

static void lift_xy_view_class_init(LiftXyViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->snapshot = snapshot_charts;
  widget_class->system_setting_changed = system_setting_changed;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void lift_xy_view_init(LiftXyView *self) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(restyle),
                          self, G_CONNECT_SWAPPED);
}
