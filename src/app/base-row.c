#include "app/base-row.h"

#include "app/chooser.h"
#include "app/draft-row.h"
#include "app/recent.h"
#include "app/widgets.h"
#include "sim/layers.h"

struct _LiftBaseRow {
  GtkListBoxRow parent_instance;
  GtkMenuButton *button;
  GtkLabel *name, *fault, *help;
  LiftSession *session;
  const char *path;
  const LiftHeir *heir;
};

G_DEFINE_FINAL_TYPE(LiftBaseRow, lift_base_row, GTK_TYPE_LIST_BOX_ROW)

/* A world without a base starts from Earth's values, though it may have replaced them all. */
static void refresh(LiftBaseRow *self) {
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  const LiftNode *base = lift_heir_find_base(self->heir, scenario->root);
  g_autofree char *name = base ? g_path_get_basename(base->text) : NULL;
  bool is_world = self->heir->topic == LIFT_TOPIC_WORLD;
  bool is_earth = is_world && scenario->setup.system.world.planet == LIFT_PLANET_EARTH;
  lift_label_show_text(self->name, name ? name : is_earth ? "earth" : _("nothing"));
  if (base || is_earth)
    lift_label_show_text(self->help, _("What differs from it is marked."));
  else
    lift_label_show_text(self->help, is_world ? _("What differs from Earth is marked.")
                                              : _("What is not yet saved is marked."));
}

static void clear_fault(LiftBaseRow *self) {
  lift_label_show_text(self->fault, NULL);
}

static void choose(void *data, const char *name) {
  LiftBaseRow *self = data;
  if (name)
    lift_draft_row_try(self->session, &(LiftEdit){self->path, name, LIFT_EDIT_SET}, 1, false,
                       self->fault);
}

static void on_choose(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name) {
  choose(widget, g_variant_get_string(name, NULL));
}

static void on_browse(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                      GVariant *value G_GNUC_UNUSED) {
  lift_choose_file(widget,
                   &(LiftFileQuestion){_("Choose a Base"), _("Scenarios and vehicles"),
                                       LIFT_WORDS("yaml", "yml"), .name = NULL},
                   choose);
}

static void lift_base_row_class_init(LiftBaseRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "base.choose", "s", on_choose);
  gtk_widget_class_install_action(widget_class, "base.browse", NULL, on_browse);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("base-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftBaseRow, button);
  gtk_widget_class_bind_template_child(widget_class, LiftBaseRow, name);
  gtk_widget_class_bind_template_child(widget_class, LiftBaseRow, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftBaseRow, help);
}

static void lift_base_row_init(LiftBaseRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void make_menu(GtkMenuButton *button, void *data) {
  LiftBaseRow *self = data;
  g_autoptr(GMenu) menu = g_menu_new();
  g_auto(GStrv) names = lift_builtin_list(self->heir->topic);
  for (char **name = names; *name; name++) {
    g_autofree char *action = g_strconcat("base.choose::", *name, NULL);
    g_menu_append(menu, *name, action);
  }
  g_autoptr(GMenu) others = g_menu_new();
  lift_recent_list_scenarios(others, "base.choose",
                             lift_draft_get_path(lift_session_get_draft(self->session)));
  g_menu_append(others, _("A _File…"), "base.browse");
  g_menu_append(others, _("_Nothing: Keep All Values Here"), "base.choose::none");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(others));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *lift_base_row_new(LiftSession *session, const char *path) {
  LiftBaseRow *self = g_object_new(LIFT_TYPE_BASE_ROW, "name", path, NULL);
  self->session = session;
  self->path = path;
  self->heir = lift_heir_find(path);
  gtk_menu_button_set_create_popup_func(self->button, make_menu, self, NULL);
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  lift_session_follow(session, "edited", clear_fault, self);
  return GTK_WIDGET(self);
}
