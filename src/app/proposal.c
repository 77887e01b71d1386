#include "app/proposal.h"

#include "app/form-row.h"
#include "app/widgets.h"
#include "base/number.h"

enum {
  SHOWN_DIGITS = 4,
  KEPT_DIGITS = 6,
};

struct _LiftProposal {
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkBox *notes;
  GtkLabel *outcome;

  int line_count;
  LiftEdits edits;
};

G_DEFINE_FINAL_TYPE(LiftProposal, lift_proposal, GTK_TYPE_BOX)

void lift_proposal_clear(LiftProposal *self) {
  for (; self->line_count > 0; self->line_count--)
    gtk_grid_remove_row(self->grid, self->line_count);
  lift_box_clear(self->notes);
  lift_label_show_text(self->outcome, NULL);

  lift_edits_clear(&self->edits);
}

static void add_cell(LiftProposal *self, int column, const char *text, const char *style) {
  bool is_number = column == 1 || column == 2;
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", is_number ? 1.0 : 0.0,
                                  "hexpand", column == 0, NULL);
  gtk_widget_set_css_classes(label, (const char *[]){"numeric", style, NULL});
  gtk_grid_attach(self->grid, label, column, self->line_count, 1, 1);
}

static LiftDigits format(LiftUnit unit, double si) {
  double shown = lift_unit_from_si(unit, si);
  if (!isfinite(shown))
    return (LiftDigits){"–"};
  return fabs(shown) >= 1000 ? lift_number_fixed(shown, 0)
                             : lift_number_format(shown, SHOWN_DIGITS);
}

void lift_proposal_add_line(LiftProposal *self, const char *label, LiftUnit unit, double now,
                            double proposed) {
  self->line_count++;
  add_cell(self, 0, label, NULL);
  add_cell(self, 1, format(unit, now).text, NULL);
  add_cell(self, 2, format(unit, proposed).text, "new");
  add_cell(self, 3, lift_unit_get_symbol(unit), "dim-label");
}

void lift_proposal_add_note(LiftProposal *self, const char *text, const char *style) {
  gtk_box_append(self->notes, lift_label_new(text, style));
}

void lift_proposal_add_edit(LiftProposal *self, const char *path, LiftUnit unit,
                            const double *numbers, int count) {
  g_autoptr(GString) text = g_string_new(count > 1 ? "[" : "");
  for (int i = 0; i < count; i++)
    g_string_append_printf(
        text, "%s%s", i > 0 ? ", " : "",
        lift_number_format(lift_unit_from_si(unit, numbers[i]), KEPT_DIGITS).text);
  g_string_append(text, count > 1 ? "]" : "");
  lift_edits_add(&self->edits, (LiftEdit){path, text->str, LIFT_EDIT_SET});
}

static void show_outcome(LiftProposal *self, const char *text, bool is_done) {
  lift_label_show_text(self->outcome, text);
  lift_widget_set_style(GTK_WIDGET(self->outcome), "success", is_done);
  lift_widget_set_style(GTK_WIDGET(self->outcome), "error", !is_done);
}

void lift_proposal_apply(LiftProposal *self, LiftSession *session) {
  if (!lift_form_row_commit_focused(self))
    return;
  /* A copy, as applying them clears the proposal. */
  g_auto(LiftEdits) edits = {0};
  for (int i = 0; i < self->edits.count; i++)
    lift_edits_add(&edits, self->edits.items[i]);
  g_autoptr(GError) error = NULL;
  if (edits.count == 0)
    show_outcome(self, _("There are no new values to apply yet."), false);
  else if (lift_session_edit(session, edits.items, edits.count, false, &error))
    show_outcome(self, _("The vehicle now has the new values."), true);
  else
    show_outcome(self, error->message, false);
}

static void finalize(GObject *object) {
  lift_edits_clear(&LIFT_PROPOSAL(object)->edits);
  G_OBJECT_CLASS(lift_proposal_parent_class)->finalize(object);
}

static void lift_proposal_class_init(LiftProposalClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("proposal.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftProposal, grid);
  gtk_widget_class_bind_template_child(widget_class, LiftProposal, notes);
  gtk_widget_class_bind_template_child(widget_class, LiftProposal, outcome);
}

static void lift_proposal_init(LiftProposal *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_proposal_clear(self);
}
