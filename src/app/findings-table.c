#include "app/findings-table.h"

#include "analysis/measures.h"
#include "app/widgets.h"
#include "base/number.h"

enum {
  COLUMNS = 1 + LIFT_LOOP_COUNT
};

typedef enum {
  PLAIN,
  HEAD,
  WRONG,
} Tone;

typedef struct {
  GtkGrid *grid;
  int row;
} Table;

/* Without a text, the cell hides. */
static void put(const Table *table, int column, const char *text, Tone tone) {
  GtkWidget *label = gtk_grid_get_child_at(table->grid, column, table->row);
  if (!label) {
    label =
        g_object_new(GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0 : 1.0, "hexpand", column == 0,
                     "ellipsize", column == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    gtk_grid_attach(table->grid, label, column, table->row, 1, 1);
  }
  lift_label_show_text(GTK_LABEL(label), text);
  lift_widget_set_style(label, "head", tone == HEAD);
  lift_widget_set_style(label, "error", tone == WRONG);
}

static void add_row(Table *table, const char *const *cells, Tone tone) {
  for (int column = 0; column < COLUMNS; column++)
    put(table, column, *cells ? *cells++ : NULL, tone);
  table->row++;
}

static void add_poles(Table *table, const char *heading, const GArray *poles) {
  g_autoptr(GArray) rows = lift_modes_condense(poles);
  add_row(table, LIFT_WORDS(heading, _("Pole, rad/s"), _("Hz"), _("Damping")), HEAD);
  for (guint i = 0; i < rows->len; i++) {
    const LiftPole *pole = lift_modes_get(rows, i);
    g_auto(GStrv) cells = lift_pole_list_cells(pole);
    add_row(table, (const char *const *)cells, lift_pole_get_damping(pole) < -1e-6 ? WRONG : PLAIN);
  }
}

/* Loops go across, since the names of the margins are long. */
static void add_margins(Table *table, const LiftFindings *findings) {
  g_auto(GStrv) names = lift_stability_list_margins(NULL);
  for (int column = 0; column < COLUMNS; column++) {
    const LiftLoopGain *gain = column > 0 ? findings->stability->loops[column - 1] : NULL;
    g_auto(GStrv) cells = gain ? lift_stability_list_margins(&gain->margins) : NULL;
    table->row = 0;
    put(table, column,
        column == 0 ? _("Margins")
        : gain      ? lift_loop_get_title(column - 1)
                    : NULL,
        HEAD);
    for (table->row = 1; table->row <= LIFT_MARGIN_COLUMNS; table->row++)
      put(table, column,
          column == 0 ? names[table->row - 1]
          : gain      ? cells[table->row - 1]
                      : NULL,
          PLAIN);
  }
}

static void add_measure(Table *table, const char *name, double linear, double nonlinear,
                        int decimals) {
  add_row(table,
          LIFT_WORDS(name, isfinite(linear) ? lift_number_fixed(linear, decimals).text : "–",
                     isfinite(nonlinear) ? lift_number_fixed(nonlinear, decimals).text : "–"),
          PLAIN);
}

static void add_step(Table *table, const LiftStepResponse *step) {
  LiftMeasures linear = lift_measures_take(step->linear, step->count, step->spacing);
  LiftMeasures nonlinear = lift_measures_take(step->nonlinear, step->count, step->spacing);
  add_row(table, LIFT_WORDS(C_("response", "Step"), _("Linear"), _("Nonlinear")), HEAD);
  add_measure(table, _("Rise time, s"), linear.rise_time, nonlinear.rise_time, 3);
  add_measure(table, _("Overshoot, %"), 100 * linear.overshoot, 100 * nonlinear.overshoot, 1);
  add_measure(table, _("Settling time, s"), linear.settling_time, nonlinear.settling_time, 2);
}

void lift_findings_table_fill(GtkGrid *grid, const LiftFindings *findings) {
  Table table = {grid, 0};
  if (findings->plot == LIFT_PLOT_BODE)
    add_margins(&table, findings);
  else if (findings->step)
    add_step(&table, findings->step);
  else
    add_poles(&table, _("Closed loop"), findings->stability->closed_poles);
  if (findings->plot == LIFT_PLOT_POLES)
    add_poles(&table, _("Open loop"), findings->stability->open_poles);
  while (gtk_grid_get_child_at(grid, 0, table.row))
    gtk_grid_remove_row(grid, table.row);
}
