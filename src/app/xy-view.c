#include "app/xy-view.h"

#include "app/chart-style.h"
#include "plot/page.h"

#include <adwaita.h>

struct _LiftXyView {
  GtkWidget parent_instance;
  LiftXyChart *chart;
  LiftLook *look; /* NULL when it is out of date */
};

G_DEFINE_FINAL_TYPE(LiftXyView, lift_xy_view, GTK_TYPE_WIDGET)

static void snapshot_chart(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftXyView *self = LIFT_XY_VIEW(widget);
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  if (!self->chart || width <= 0 || height <= 0)
    return;
  if (!self->look) {
    LiftStyle style = lift_chart_style_get(widget);
    self->look = lift_look_new(&style);
  }

  int scale = gtk_widget_get_scale_factor(widget);
  cairo_surface_t *image =
      lift_xy_chart_render(self->chart, self->look, width * scale, height * scale);
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
  cairo_scale(cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

static void restyle(LiftXyView *self) {
  g_clear_pointer(&self->look, lift_look_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void system_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
  GTK_WIDGET_CLASS(lift_xy_view_parent_class)->system_setting_changed(widget, setting);
  restyle(LIFT_XY_VIEW(widget));
}

void lift_xy_view_set_chart(LiftXyView *self, LiftXyChart *chart) {
  lift_xy_chart_free(self->chart);
  self->chart = chart;
  gtk_widget_set_visible(GTK_WIDGET(self), chart && lift_page_check(NULL));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object) {
  lift_xy_chart_free(LIFT_XY_VIEW(object)->chart);
  lift_look_free(LIFT_XY_VIEW(object)->look);
  G_OBJECT_CLASS(lift_xy_view_parent_class)->finalize(object);
}

static void lift_xy_view_class_init(LiftXyViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->snapshot = snapshot_chart;
  widget_class->system_setting_changed = system_setting_changed;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void lift_xy_view_init(LiftXyView *self) {
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(restyle), NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(restyle),
                          self, G_CONNECT_SWAPPED);
}
