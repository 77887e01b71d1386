#include "app/passage.h"

#include "app/widgets.h"

struct _LiftPassage {
  GtkWidget parent_instance;
  GtkWidget *scroller, *label;
  int most_height;
};

G_DEFINE_FINAL_TYPE(LiftPassage, lift_passage, GTK_TYPE_WIDGET)

/* A scrolled window never asks how tall its child is at its own width, so this does. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline G_GNUC_UNUSED, int *baseline G_GNUC_UNUSED) {
  LiftPassage *self = LIFT_PASSAGE(widget);
  gtk_widget_measure(self->scroller, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  int wanted = 0;
  gtk_widget_measure(self->label, orientation, for_size, NULL, &wanted, NULL, NULL);
  *least = *natural = MAX(*least, MIN(wanted, self->most_height));
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(LIFT_PASSAGE(widget)->scroller, width, height, baseline, NULL);
}

void lift_passage_show(LiftPassage *self, const char *text) {
  lift_label_show_text(GTK_LABEL(self->label), text);
  gtk_widget_set_visible(GTK_WIDGET(self), text && *text);
}

static void dispose(GObject *object) {
  g_clear_pointer(&LIFT_PASSAGE(object)->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS(lift_passage_parent_class)->dispose(object);
}

static void lift_passage_class_init(LiftPassageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->get_request_mode = get_request_mode;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_css_name(widget_class, "passage");
}

static void lift_passage_init(LiftPassage *self) {
  self->label = lift_label_new(NULL, NULL);
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "overlay-scrolling", FALSE, "child", self->label, NULL);
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
}

LiftPassage *lift_passage_new(int most_height, const char *style) {
  LiftPassage *self = g_object_new(LIFT_TYPE_PASSAGE, NULL);
  self->most_height = most_height;
  gtk_widget_add_css_class(self->label, style);
  return self;
}
