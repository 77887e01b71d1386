#include "app/model-menu.h"

#include "app/widgets.h"
#include "mesh/library.h"
#include "mesh/model-params.h"

static void fill(GtkMenuButton *button G_GNUC_UNUSED, void *section) {
  g_autoptr(GArray) entries = lift_library_list();
  g_menu_remove_all(section);
  for (guint i = 0; i < entries->len; i++) {
    const char *name = g_array_index(entries, LiftLibraryEntry, i).name;
    lift_menu_add_item(section, name, "win.view-model", name);
  }
}

static void reclaim_focus(GtkWidget *button) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(button));
  if (focus && !gtk_widget_get_mapped(focus))
    gtk_root_set_focus(gtk_widget_get_root(button), NULL);
}

/* GTK 4.8 leaves the focus in a menu that closes on a submenu, where no shortcut gets past it. */
static void on_closed(GtkWidget *button) {
  lift_widget_after_layout(button, G_CALLBACK(reclaim_focus));
}

void lift_model_menu_follow(GtkMenuButton *button, GMenu *section) {
  g_signal_connect_swapped(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(on_closed),
                           button);
  gtk_menu_button_set_create_popup_func(button, fill, g_object_ref(section), g_object_unref);
}

void lift_model_menu_browse(void *owner, LiftChosenFunc chosen) {
  g_auto(GStrv) suffixes =
      lift_chooser_list_suffixes(lift_section_find(&lift_fitting_section, "file").param->patterns);
  g_autofree char *folder = g_get_current_dir();
  lift_choose_file(owner,
                   &(LiftFileQuestion){_("Open a 3D Model"), _("3D models and manifests"),
                                       (const char *const *)suffixes, .folder = folder},
                   chosen);
}
