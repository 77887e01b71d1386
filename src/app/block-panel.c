#include "app/block-panel.h"

#include "app/draft-row.h"
#include "app/restart-bar.h"
#include "app/widgets.h"
#include "sim/flow.h"
#include "sim/kind.h"

struct _LiftBlockPanel {
  GtkBox parent_instance;
  GtkLabel *title, *help, *equation;
  GtkListBox *list;
  LiftSession *session;
  const LiftBlock *block; /* NULL at first */
};

G_DEFINE_FINAL_TYPE(LiftBlockPanel, lift_block_panel, GTK_TYPE_BOX)

static guint closed_signal;

static void close_panel(LiftBlockPanel *self) {
  g_signal_emit(self, closed_signal, 0);
}

typedef struct {
  LiftBlockPanel *panel;
  const char *path; /* of a parameter, or of a section of them */
} Wanted;

static bool is_within(const char *path, const char *section) {
  return g_str_has_prefix(path, section) && strchr(".", path[strlen(section)]);
}

static bool add_row(LiftSlot slot, const char *path, void *data) {
  const Wanted *wanted = data;
  if (lift_param_is_group(slot.param))
    return is_within(wanted->path, path) || is_within(path, wanted->path);
  if (is_within(path, wanted->path))
    gtk_list_box_append(
        wanted->panel->list,
        lift_form_row_new(slot.param, path, lift_draft_row_edit, wanted->panel->session));
  return false;
}

static void refresh_rows(LiftBlockPanel *self) {
  const LiftVehicle *vehicle = &lift_session_get_scenario(self->session)->setup.system.vehicle;
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row;
       row = gtk_widget_get_next_sibling(row)) {
    gtk_widget_set_visible(row, lift_vehicle_uses(vehicle, gtk_widget_get_name(row)));
    lift_draft_row_refresh(LIFT_FORM_ROW(row), self->session, gtk_widget_get_name(row));
  }
}

void lift_block_panel_show(LiftBlockPanel *self, const LiftBlock *block) {
  self->block = block;
  gtk_label_set_text(self->title, _(block->title));
  gtk_label_set_text(self->help, _(block->help));
  gtk_label_set_markup(self->equation, block->equation ? block->equation : "");
  gtk_widget_set_visible(GTK_WIDGET(self->equation), block->equation != NULL);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  for (const char *const *path = block->params; path && *path; path++)
    lift_section_walk(&lift_setup_section, add_row, &(Wanted){self, *path});
  gtk_widget_set_visible(GTK_WIDGET(self->list), block->params != NULL);
  refresh_rows(self);
}

/* The source changes with every manoeuvre, and the panel should not. */
static const LiftBlock *find_successor(LiftBlockPanel *self) {
  LiftFlow flow;
  lift_flow_init(&flow, lift_session_get_state(self->session));
  int index = lift_flow_find_block(&flow, self->block->jobs);
  return index < 0 || self->block->jobs & LIFT_JOB_SOURCE ? self->block : flow.blocks[index].block;
}

static void follow_law(LiftBlockPanel *self) {
  if (find_successor(self) != self->block)
    lift_block_panel_show(self, find_successor(self));
}

/* Rows are not replaced at once, since one of them may have made the edit. */
static void refresh(LiftBlockPanel *self) {
  refresh_rows(self);
  if (self->block && find_successor(self) != self->block)
    lift_widget_after_layout(self, G_CALLBACK(follow_law));
}

static void lift_block_panel_class_init(LiftBlockPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("block-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftBlockPanel, title);
  gtk_widget_class_bind_template_child(widget_class, LiftBlockPanel, help);
  gtk_widget_class_bind_template_child(widget_class, LiftBlockPanel, equation);
  gtk_widget_class_bind_template_child(widget_class, LiftBlockPanel, list);
  gtk_widget_class_bind_template_callback(widget_class, close_panel);
  closed_signal = g_signal_new("closed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void lift_block_panel_init(LiftBlockPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

LiftBlockPanel *lift_block_panel_new(LiftSession *session) {
  LiftBlockPanel *self = g_object_new(LIFT_TYPE_BLOCK_PANEL, NULL);
  self->session = session;
  gtk_box_append(GTK_BOX(self), lift_restart_bar_new(session));
  lift_session_follow(session, "opened", close_panel, self);
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  return self;
}
