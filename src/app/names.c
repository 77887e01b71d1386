#include "app/names.h"

#include <gtk/gtk.h>

#define NAMED "lift-named"

static void set_name(void *widget, const char *name) {
  if (!name)
    return;
  gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GtkWidget *find_text(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget) || GTK_IS_POPOVER(widget))
    return GTK_IS_LABEL(widget) ? widget : NULL;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = gtk_widget_get_visible(child) ? find_text(child) : NULL;
  return found;
}

/* The button within a menu button takes the focus, and the outer one has the tooltip. */
static void name_by_tooltip(GtkWidget *widget) {
  set_name(widget, gtk_widget_get_tooltip_text(widget));
  if (GTK_IS_MENU_BUTTON(widget))
    set_name(gtk_widget_get_first_child(widget), gtk_widget_get_tooltip_text(widget));
}

static void name_button(GtkWidget *button) {
  GtkWidget *text = find_text(button);
  if (g_object_get_data(G_OBJECT(button), NAMED))
    return;
  g_object_set_data(G_OBJECT(button), NAMED, button);
  if (text) {
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   text, NULL, -1);
    return;
  }
  name_by_tooltip(button);
  g_signal_connect(button, "notify::tooltip-text", G_CALLBACK(name_by_tooltip), NULL);
}

static gboolean on_mapped(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                          const GValue *arguments, void *data G_GNUC_UNUSED) {
  GtkWidget *widget = g_value_get_object(arguments);
  g_autofree char *placeholder = NULL;
  if (GTK_IS_SEARCH_ENTRY(widget))
    g_object_get(widget, "placeholder-text", &placeholder, NULL);
  set_name(widget, placeholder);
  if (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_LIST_BOX_ROW(widget) ||
      GTK_IS_FLOW_BOX_CHILD(widget))
    name_button(widget);
  return TRUE;
}

void lift_names_provide(void) {
  g_autoptr(GTypeClass) widgets G_GNUC_UNUSED = g_type_class_ref(GTK_TYPE_WIDGET);
  if (gtk_check_version(4, 12, 0))
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_mapped, NULL, NULL);
}
