#include "app/row-tools.h"

#include "app/chooser.h"
#include "app/picker.h"
#include "app/widgets.h"
#include "edit/references.h"

#define KEY "lift-tool"

typedef struct {
  LiftSession *session;
  const LiftParam *param;
  LiftText picked;
} Tool;

static Tool *get_tool(LiftFormRow *row) {
  return g_object_get_data(G_OBJECT(row), KEY);
}

static void on_opening(LiftFormRow *row, LiftPicker *picker) {
  const Tool *tool = get_tool(row);
  g_auto(GStrv) offers =
      lift_references_list_offers(lift_session_get_scenario(tool->session), tool->param);
  lift_picker_clear(picker);
  for (char **offer = offers; *offer; offer++)
    lift_picker_add(picker, *offer, *offer);
}

static void type_picked(LiftFormRow *row) {
  lift_form_row_type(row, get_tool(row)->picked.text);
}

/* The focus wanders as the list closes, which would enter half a condition. */
static void on_picked(LiftFormRow *row, const char *text) {
  g_strlcpy(get_tool(row)->picked.text, text, sizeof(LiftText));
  if (g_str_has_suffix(text, " "))
    lift_widget_after_layout(row, G_CALLBACK(type_picked));
  else
    lift_form_row_enter(row, text);
}

static GtkWidget *new_picker(LiftFormRow *row) {
  bool is_signal = get_tool(row)->param->flags & (LIFT_CONDITION | LIFT_SIGNAL);
  GtkWidget *picker =
      GTK_WIDGET(lift_picker_new(is_signal ? _("Choose a Signal") : _("Choose by Name"), true));
  g_signal_connect_swapped(picker, "opening", G_CALLBACK(on_opening), row);
  g_signal_connect_swapped(picker, "picked", G_CALLBACK(on_picked), row);
  return picker;
}

static void on_file_chosen(void *row, const char *path) {
  if (path)
    lift_form_row_enter(row, path);
}

static void on_browse(LiftFormRow *row) {
  const Tool *tool = get_tool(row);
  g_auto(GStrv) suffixes = lift_chooser_list_suffixes(tool->param->patterns);
  const char *label = _(tool->param->label);
  g_autofree char *folder = g_canonicalize_filename(
      lift_session_get_scenario(tool->session)->document.source.folder, NULL);
  lift_choose_file(
      row, &(LiftFileQuestion){label, label, (const char *const *)suffixes, .folder = folder},
      on_file_chosen);
}

static GtkWidget *new_browse_button(LiftFormRow *row) {
  GtkWidget *button = gtk_button_new_with_label(_("Browse…"));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_browse), row);
  return button;
}

void lift_row_tools_add(LiftFormRow *row, LiftSession *session, const LiftParam *param) {
  bool has_offers = param->refers_to || param->offers || param->flags & LIFT_CONDITION;
  if (!param->patterns && !has_offers)
    return;
  g_object_set_data_full(G_OBJECT(row), KEY,
                         g_memdup2(&(Tool){.session = session, .param = param}, sizeof(Tool)),
                         g_free);
  if (has_offers)
    lift_form_row_add_tool(row, new_picker(row));
  if (param->patterns)
    lift_form_row_add_tool(row, new_browse_button(row));
}
