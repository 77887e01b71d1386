#include "app/value-editor.h"

#include "app/number-entry.h"
#include "app/widgets.h"
#include "base/number.h"
#include "schema/value.h"

enum {
  MOST_PARTS = 6,
  PARTS_IN_A_LINE = 3,
  NUMBER_WIDTH = 10, /* in characters, as is the next */
  PART_WIDTH = 8,
  LONGEST_TEXT = 4096, /* bytes; an entry takes seconds to lay out a whole landscape */
};

struct _LiftValueEditor {
  GtkGrid parent_instance;
  const LiftParam *param;
  GtkWidget *chooser; /* a switch or a drop-down, in place of entries */
  GtkEditable *entries[MOST_PARTS];
  char *exact[MOST_PARTS]; /* the value of each */
  char
      *shown[MOST_PARTS]; /* what each holds unless the user has typed: that, or its first digits */
  GtkEditable *focus;     /* the one that has it */
  int count;
  int choice;    /* what the chooser holds unless the user has chosen */
  bool entering; /* so a value that is shown is the answer to what was typed */
};

G_DEFINE_FINAL_TYPE(LiftValueEditor, lift_value_editor, GTK_TYPE_GRID)

static guint entered_signal;

static bool has_typing(LiftValueEditor *self) {
  for (int i = 0; i < self->count; i++)
    if (!g_str_equal(gtk_editable_get_text(self->entries[i]), self->shown[i]))
      return true;
  return false;
}

static void mark_typing(LiftValueEditor *self, bool refused) {
  for (int i = 0; i < self->count; i++)
    lift_widget_set_style(
        GTK_WIDGET(self->entries[i]), "error",
        refused && !g_str_equal(gtk_editable_get_text(self->entries[i]), self->shown[i]));
}

static void restore(LiftValueEditor *self) {
  mark_typing(self, false);
  for (int i = 0; i < self->count; i++)
    if (!g_str_equal(gtk_editable_get_text(self->entries[i]), self->shown[i])) {
      gtk_editable_set_text(self->entries[i], self->shown[i]);
      bool shows_end = lift_param_is_numeric(self->param) || self->param->patterns;
      gtk_editable_set_position(self->entries[i], shows_end ? -1 : 0);
    }
  if (self->chooser)
    g_object_set(self->chooser, GTK_IS_SWITCH(self->chooser) ? "active" : "selected", self->choice,
                 NULL);
}

bool lift_value_editor_revert(LiftValueEditor *self) {
  bool had_typing = has_typing(self);
  restore(self);
  return had_typing;
}

static char *format_part(LiftValueEditor *self, const void *value, int part) {
  const LiftParam *param = self->param;
  int count = 0;
  const double *numbers = lift_param_get_numbers(param, value, &count);
  if (!lift_param_is_set(param, value) || (self->count > 1 && part >= count))
    return g_strdup("");
  if (self->count == 1)
    return lift_value_format(param, value);
  return g_strdup(lift_number_text(lift_unit_from_si(param->unit, numbers[part])).text);
}

/* An entry would hide either end of a long number, so it is rounded until it is to be typed in. */
static void choose_digits(LiftValueEditor *self, int part) {
  size_t room = self->count > 1 ? PART_WIDTH : NUMBER_WIDTH;
  bool rounds = LIFT_IS_NUMBER_ENTRY(self->entries[part]) && self->entries[part] != self->focus &&
                !(self->param->flags & LIFT_WHOLE);
  GString *text = g_string_new(self->exact[part]);
  for (int digits = 9; rounds && text->len > room && digits > 0; digits--) {
    g_string_assign(text, lift_number_format(g_ascii_strtod(self->exact[part], NULL), digits).text);
    g_string_replace(text, "e-0", "e-", 1);
  }
  gtk_widget_set_sensitive(GTK_WIDGET(self->entries[part]), text->len <= LONGEST_TEXT);
  if (text->len > LONGEST_TEXT)
    g_string_assign(text, _("Too long to edit here"));
  g_free(self->shown[part]);
  self->shown[part] = g_string_free(text, FALSE);
}

void lift_value_editor_show(LiftValueEditor *self, const void *value) {
  const LiftParam *param = self->param;
  bool keeps_typing = has_typing(self) && !self->entering;
  for (int i = 0; i < self->count; i++) {
    char *text = format_part(self, value, i);
    keeps_typing &= g_str_equal(text, self->exact[i]);
    g_free(self->exact[i]);
    self->exact[i] = text;
  }
  if (param->type == LIFT_PARAM_SWITCH)
    self->choice = *(const bool *)value;
  else if (param->type == LIFT_PARAM_CHOICE)
    self->choice = lift_param_is_set(param, value) ? *(const LiftChoice *)value
                                                   : (int)g_strv_length((char **)param->choices);
  for (int i = 0; i < self->count && !keeps_typing; i++)
    choose_digits(self, i);
  if (!keeps_typing)
    restore(self);
}

void lift_value_editor_show_automatic(LiftValueEditor *self, double automatic) {
  const LiftParam *param = self->param;
  if (param->type != LIFT_PARAM_NUMBER || !param->unset)
    return;
  double shown = lift_unit_from_si(param->unit, automatic);
  LiftDigits digits = lift_number_format(shown, fabs(shown) >= 999 && fabs(shown) < 1e5 ? 5 : 3);
  g_autofree char *text =
      g_strjoin(" ", param->unset, lift_given(automatic) ? digits.text : NULL, NULL);
  if (g_strcmp0(text, gtk_entry_get_placeholder_text(GTK_ENTRY(self->entries[0]))) != 0)
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entries[0]), text);
  lift_number_entry_set_origin(LIFT_NUMBER_ENTRY(self->entries[0]), automatic);
}

/* The handler may take the editor out of its window. */
static bool enter(LiftValueEditor *editor, const char *text, bool continues) {
  g_autoptr(LiftValueEditor) self = g_object_ref(editor);
  gboolean taken = FALSE;
  self->entering = true;
  g_signal_emit(self, entered_signal, 0, text, continues, &taken);
  self->entering = false;
  mark_typing(self, !taken);
  return taken;
}

/* Empty entries ask for no value at all; beside full ones they are zeros. */
static char *collect(LiftValueEditor *self) {
  const LiftParam *param = self->param;
  char *parts[MOST_PARTS + 1] = {0};
  int filled = 0;
  for (int i = 0; i < self->count; i++) {
    const char *text = gtk_editable_get_text(self->entries[i]);
    parts[i] = g_strstrip(g_strdup(g_str_equal(text, self->shown[i]) ? self->exact[i] : text));
    filled = *parts[i] ? i + 1 : filled;
  }
  GString *text = g_string_new(filled == 0 ? param->unset : NULL);
  int wanted = filled <= param->least_count ? MIN(param->least_count, self->count) : self->count;
  for (int i = 0; i < wanted && filled > 0; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", *parts[i] ? parts[i] : "0");
  for (int i = 0; i < self->count; i++)
    g_free(parts[i]);
  return g_string_free(text, FALSE);
}

static bool enter_entries(LiftValueEditor *self, gboolean continues) {
  g_autofree char *text = collect(self);
  return enter(self, text, continues);
}

void lift_value_editor_type(LiftValueEditor *self, const char *text) {
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entries[0]));
  gtk_editable_set_text(self->entries[0], text);
  gtk_editable_set_position(self->entries[0], -1);
}

bool lift_value_editor_commit(LiftValueEditor *self) {
  return self->entering || !has_typing(self) || enter_entries(self, FALSE);
}

static void on_activated(LiftValueEditor *self) {
  enter_entries(self, FALSE);
}

static void move_focus(LiftValueEditor *self, GtkEditable *entry) {
  self->focus = entry;
  for (int i = 0; i < self->count; i++) {
    bool is_typed = !g_str_equal(gtk_editable_get_text(self->entries[i]), self->shown[i]);
    choose_digits(self, i);
    if (!is_typed && !g_str_equal(gtk_editable_get_text(self->entries[i]), self->shown[i]))
      gtk_editable_set_text(self->entries[i], self->shown[i]);
  }
}

static void on_focused(LiftValueEditor *self, GtkEventController *focus) {
  move_focus(self, GTK_EDITABLE(gtk_event_controller_get_widget(focus)));
  if (LIFT_IS_NUMBER_ENTRY(self->focus))
    gtk_editable_select_region(self->focus, 0, -1);
}

static void on_left(LiftValueEditor *editor, GtkEventController *focus) {
  g_autoptr(LiftValueEditor) self = g_object_ref(editor);
  gtk_editable_select_region(GTK_EDITABLE(gtk_event_controller_get_widget(focus)), 0, 0);
  lift_value_editor_commit(self);
  move_focus(self, NULL);
}

/* GTK reports what is set within this handler only afterwards, so a flag could not tell that from
 * the user's choice. */
static void on_chosen(LiftValueEditor *editor) {
  g_autoptr(LiftValueEditor) self = g_object_ref(editor);
  bool is_switch = GTK_IS_SWITCH(self->chooser);
  int choice = is_switch ? gtk_switch_get_active(GTK_SWITCH(self->chooser))
                         : (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser));
  if (choice == self->choice || choice < 0)
    return;
  const char *const *words = is_switch ? LIFT_WORDS("off", "on") : self->param->choices;
  if (!enter(self, words[choice] ? words[choice] : self->param->unset, false))
    restore(self);
}

static void describe(GtkWidget *widget, const LiftParam *param, const char *part) {
  g_autofree char *label = g_strjoin(", ", _(param->label), part, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(param->help), -1);
}

static void add_entry(LiftValueEditor *self, GtkWidget *entry, const char *part) {
  const LiftParam *param = self->param;
  int index = self->count++;
  self->entries[index] = GTK_EDITABLE(entry);
  self->exact[index] = g_strdup("");
  self->shown[index] = g_strdup("");
  bool is_optional = param->least_count > 0 && index >= param->least_count;
  int width = param->type == LIFT_PARAM_NUMBER ? NUMBER_WIDTH : 3;
  g_object_set(entry, "enable-undo", FALSE, "width-chars", width, "max-width-chars", width,
               "hexpand", param->type != LIFT_PARAM_NUMBER, "placeholder-text",
               is_optional ? "0" : param->unset, NULL);
  describe(entry, param, part);

  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activated), self);
  if (LIFT_IS_NUMBER_ENTRY(entry))
    g_signal_connect_swapped(entry, "stepped", G_CALLBACK(enter_entries), self);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focused), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
  gtk_widget_add_controller(entry, focus);
  gtk_grid_attach(GTK_GRID(self), entry, index % PARTS_IN_A_LINE, index / PARTS_IN_A_LINE * 2 + 1,
                  1, 1);
}

static void add_parts(LiftValueEditor *self, const char *const *parts) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "parts");
  for (int i = 0; parts[i] && i < MOST_PARTS; i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(parts[i]), "xalign", 1.0, NULL);
    gtk_widget_set_css_classes(label, (const char *[]){"caption", "dim-label", NULL});
    gtk_grid_attach(GTK_GRID(self), label, i % PARTS_IN_A_LINE, i / PARTS_IN_A_LINE * 2, 1, 1);
    add_entry(self, lift_number_entry_new(self->param), _(parts[i]));
  }
}

static void add_chooser(LiftValueEditor *self) {
  const LiftParam *param = self->param;
  self->chooser =
      param->choices ? gtk_drop_down_new_from_strings(param->choices) : gtk_switch_new();
  if (param->choices && param->unset)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->chooser))),
                           param->unset);
  describe(self->chooser, param, NULL);
  g_signal_connect_swapped(self->chooser, param->choices ? "notify::selected" : "notify::active",
                           G_CALLBACK(on_chosen), self);
  gtk_grid_attach(GTK_GRID(self), self->chooser, 0, 0, 1, 1);
}

bool lift_value_editor_is_wide(LiftValueEditor *self) {
  return !self->chooser && self->param->type != LIFT_PARAM_NUMBER;
}

/* Entries lose the focus as they go, and what was typed in them is then for nobody. */
static void dispose(GObject *object) {
  LIFT_VALUE_EDITOR(object)->count = 0;
  G_OBJECT_CLASS(lift_value_editor_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  for (int i = 0; i < MOST_PARTS; i++) {
    g_free(LIFT_VALUE_EDITOR(object)->exact[i]);
    g_free(LIFT_VALUE_EDITOR(object)->shown[i]);
  }
  G_OBJECT_CLASS(lift_value_editor_parent_class)->finalize(object);
}

static void lift_value_editor_class_init(LiftValueEditorClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  entered_signal = g_signal_new("entered", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_BOOLEAN, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void lift_value_editor_init(LiftValueEditor *self) {
  g_object_set(self, "column-spacing", 4, "column-homogeneous", TRUE, "valign", GTK_ALIGN_CENTER,
               NULL);
}

LiftValueEditor *lift_value_editor_new(const LiftParam *param) {
  LiftValueEditor *self = g_object_new(LIFT_TYPE_VALUE_EDITOR, NULL);
  self->param = param;
  if (param->type == LIFT_PARAM_SWITCH || param->type == LIFT_PARAM_CHOICE)
    add_chooser(self);
  else if (param->parts || param->type == LIFT_PARAM_VECTOR)
    add_parts(self, param->parts ? param->parts : LIFT_WORDS("x", "y", "z"));
  else
    add_entry(self,
              param->type == LIFT_PARAM_NUMBER ? lift_number_entry_new(param) : gtk_entry_new(),
              NULL);
  return self;
}
