#include "app/import-columns.h"

#include "app/widgets.h"
#include "log/csv-roles.h"

#include <glib/gi18n-lib.h>

#define COLUMN "lift-column"

enum {
  MOST_ROWS = 300, /* the command line reaches any further columns */
  CELLS = 3,
};

typedef struct {
  GtkDropDown *signal, *unit;
} Row;

struct _LiftImportColumns {
  AdwBin parent_instance;
  GtkStringList *signals; /* the first is none */
  GArray *rows;
  bool is_showing;
};

G_DEFINE_FINAL_TYPE(LiftImportColumns, lift_import_columns, ADW_TYPE_BIN)

static guint chosen_signal;

static const char *get_choice(GtkDropDown *list) {
  GtkStringObject *item = gtk_drop_down_get_selected_item(list);
  return item ? gtk_string_object_get_string(item) : "";
}

static void on_chosen(LiftImportColumns *self, GParamSpec *spec G_GNUC_UNUSED, GtkDropDown *list) {
  int column = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(list), COLUMN));
  const Row *row = &g_array_index(self->rows, Row, column);
  if (self->is_showing)
    return;
  bool has_unit = list == row->unit;
  g_autofree char *choice = g_strdup_printf(
      "%s=%d%s%s", gtk_drop_down_get_selected(row->signal) > 0 ? get_choice(row->signal) : "none",
      column + 1, has_unit ? ":" : "", has_unit ? get_choice(row->unit) : "");
  g_signal_emit(self, chosen_signal, 0, choice);
}

static GtkDropDown *add_list(LiftImportColumns *self, GtkBox *box, int width, char *label) {
  GtkDropDown *list =
      g_object_new(GTK_TYPE_DROP_DOWN, "valign", GTK_ALIGN_CENTER, "width-request", width, NULL);
  g_autoptr(GtkExpression) text =
      gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
  gtk_drop_down_set_expression(list, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_object_set_data(G_OBJECT(list), COLUMN, GINT_TO_POINTER(self->rows->len));
  g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(on_chosen), self);
  gtk_box_append(box, GTK_WIDGET(list));
  g_free(label);
  return list;
}

static GtkWidget *make_text(const char *text, const char *const *styles) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                      PANGO_ELLIPSIZE_END, "max-width-chars", 20, "css-classes", styles, NULL);
}

static GtkWidget *make_row(LiftImportColumns *self, const LiftTable *head, int column) {
  g_autoptr(GString) cells = g_string_new(NULL);
  for (int row = 0; row < MIN(lift_table_count_rows(head), CELLS); row++)
    g_string_append_printf(cells, "%s   ",
                           lift_words_excerpt(lift_table_get_text(head, row, column)).text);
  g_autofree char *label = lift_table_dup_column_label(head, column);
  const char *title = lift_table_get_column(head, column)->title;
  GtkBox *texts =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  gtk_box_append(texts,
                 make_text(*title ? lift_words_excerpt(title).text : label, LIFT_WORDS("heading")));
  gtk_box_append(texts, make_text(cells->str, LIFT_WORDS("caption", "dim-label", "numeric")));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(box, GTK_WIDGET(texts));
  Row row = {add_list(self, box, 170, g_strdup_printf(_("Signal of %s"), label)), NULL};
  row.unit = add_list(self, box, 96, g_strdup_printf(_("Unit of %s"), label));
  g_array_append_val(self->rows, row);
  g_object_set(row.signal, "model", self->signals, "enable-search", TRUE, NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(row.unit), FALSE);
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE,
                      NULL);
}

void lift_import_columns_set_table(LiftImportColumns *self, const LiftTable *head) {
  GtkListBox *list =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                   GTK_ALIGN_START, "css-classes", LIFT_WORDS("boxed-list", "columns"), NULL);
  self->is_showing = true;
  for (int i = 0; i < MIN(lift_table_count_columns(head), MOST_ROWS); i++)
    gtk_list_box_append(list, make_row(self, head, i));
  self->is_showing = false;
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(list));
}

/* One that the list lacks is added. */
static void select_text(GtkDropDown *list, const char *text) {
  GtkStringList *texts = GTK_STRING_LIST(gtk_drop_down_get_model(list));
  guint index = 0;
  while (gtk_string_list_get_string(texts, index) &&
         !g_str_equal(gtk_string_list_get_string(texts, index), text))
    index++;
  if (!gtk_string_list_get_string(texts, index))
    gtk_string_list_append(texts, text);
  gtk_drop_down_set_selected(list, index);
}

/* The list of a signal that stays is kept, since it may be the one that the user has open. */
static void show_unit(const Row *row, const LiftColumnUse *use) {
  g_auto(GStrv) units = lift_csv_role_list_units(use->signal ? use->signal : "");
  const char *signal = g_intern_string(use->signal);
  if (g_object_get_data(G_OBJECT(row->unit), "signal") != signal ||
      !gtk_drop_down_get_model(row->unit)) {
    g_autoptr(GtkStringList) model =
        gtk_string_list_new(*units ? (const char *const *)units : LIFT_WORDS(""));
    gtk_drop_down_set_model(row->unit, G_LIST_MODEL(model));
  }
  g_object_set_data(G_OBJECT(row->unit), "signal", (void *)signal);
  gtk_widget_set_sensitive(GTK_WIDGET(row->unit), *units != NULL);
  const char *shown = use->unit;
  for (char **unit = units; *unit; unit++)
    if (fabs(lift_csv_role_get_factor(signal, *unit) / lift_csv_role_get_factor(signal, use->unit) -
             1) < 1e-9)
      shown = *unit;
  if (*units)
    select_text(row->unit, shown);
}

void lift_import_columns_show(LiftImportColumns *self, const LiftLog *log) {
  self->is_showing = true;
  for (guint i = 0; i < MIN(self->rows->len, log->uses->len); i++) {
    const Row *row = &g_array_index(self->rows, Row, i);
    const LiftColumnUse *use = &g_array_index(log->uses, LiftColumnUse, i);
    select_text(row->signal,
                use->signal ? use->signal : gtk_string_list_get_string(self->signals, 0));
    show_unit(row, use);
  }
  self->is_showing = false;
}

static void dispose(GObject *object) {
  LIFT_IMPORT_COLUMNS(object)->is_showing = true;
  G_OBJECT_CLASS(lift_import_columns_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_object_unref(LIFT_IMPORT_COLUMNS(object)->signals);
  g_array_unref(LIFT_IMPORT_COLUMNS(object)->rows);
  G_OBJECT_CLASS(lift_import_columns_parent_class)->finalize(object);
}

static void lift_import_columns_class_init(LiftImportColumnsClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void lift_import_columns_init(LiftImportColumns *self) {
  g_auto(GStrv) signals = lift_csv_roles_list();
  self->signals = gtk_string_list_new(LIFT_WORDS(_("As it is")));
  gtk_string_list_splice(self->signals, 1, 0, (const char *const *)signals);
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
}
