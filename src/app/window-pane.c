/* The pane under the 3D view and the charts, with the signal flow or the analysis. */
#include "app/window-private.h"

#include "app/flow-view.h"
#include "app/widgets.h"

#define BLOCK_PAGE "block"

LIFT_ACTION(on_pane) {
  LiftWindow *self = data;
  const char *name = g_variant_get_string(value, NULL);
  int pane = lift_words_find(name, LIFT_PANE_CHOICES);
  if (pane < 0 || (pane != LIFT_PANE_NONE && lift_session_get_log(self->session)))
    return;
  g_simple_action_set_state(action, value);
  if (pane != LIFT_PANE_NONE)
    gtk_stack_set_visible_child_name(self->lower_pane, name);
  gtk_widget_set_visible(GTK_WIDGET(self->lower_pane), pane != LIFT_PANE_NONE);
}

/* Asking for the one that shows puts it away. */
LIFT_ACTION(on_toggle) {
  g_autofree char *shown = lift_action_dup_word(data, "pane");
  g_action_change_state(G_ACTION(action), g_str_equal(shown, g_variant_get_string(value, NULL))
                                              ? g_variant_new_string("none")
                                              : value);
}

void lift_window_set_pane(LiftWindow *self, const LiftPaneOption *option) {
  lift_inquiry_bar_set_inquiry(lift_analysis_page_get_bar(self->analysis), &option->inquiry);
  g_action_group_change_action_state(G_ACTION_GROUP(self), "pane",
                                     g_variant_new_string(LIFT_PANE_CHOICES[option->pane]));
}

LiftPaneOption lift_window_get_pane(LiftWindow *self) {
  g_autofree char *shown = lift_action_dup_word(G_ACTION_MAP(self), "pane");
  return (LiftPaneOption){
      lift_words_find(shown, LIFT_PANE_CHOICES),
      *lift_inquiry_bar_get_inquiry(lift_analysis_page_get_bar(self->analysis))};
}

const char *lift_window_get_page(LiftWindow *self) {
  const char *name = gtk_stack_get_visible_child_name(self->pages);
  return g_str_equal(name, BLOCK_PAGE) ? self->page_under_block : name;
}

static void on_block_chosen(LiftWindow *self, const LiftBlock *block) {
  self->page_under_block = g_intern_string(lift_window_get_page(self));
  lift_block_panel_show(self->block_panel, block);
  gtk_stack_set_visible_child_name(self->pages, BLOCK_PAGE);
  gtk_widget_set_visible(self->sidebar, TRUE);
}

static void on_block_closed(LiftWindow *self) {
  gtk_stack_set_visible_child_name(self->pages, lift_window_get_page(self));
}

static void on_charted(LiftWindow *self) {
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(adw_bin_get_child(self->charts_pane));
  gtk_widget_set_visible(GTK_WIDGET(self->charts_pane), TRUE);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(scroller), 0);
}

void lift_window_add_pane(LiftWindow *self) {
  static const GActionEntry entry = {"pane", on_toggle, "s", "'none'", .change_state = on_pane};
  LiftFlowView *flow = lift_flow_view_new(self->session);
  self->analysis = lift_analysis_page_new(self->session);
  self->block_panel = lift_block_panel_new(self->session);
  self->page_under_block = "controls";
  gtk_stack_add_named(self->lower_pane, GTK_WIDGET(flow), "flow");
  gtk_stack_add_named(self->lower_pane, GTK_WIDGET(self->analysis), "analysis");
  gtk_stack_add_named(self->pages, GTK_WIDGET(self->block_panel), BLOCK_PAGE);
  g_signal_connect_swapped(flow, "block-chosen", G_CALLBACK(on_block_chosen), self);
  g_signal_connect_swapped(flow, "charted", G_CALLBACK(on_charted), self);
  g_signal_connect_swapped(self->block_panel, "closed", G_CALLBACK(on_block_closed), self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
}
