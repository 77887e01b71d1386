#include "app/chooser.h"

#include <glib/gi18n-lib.h>
#include <stdbool.h>

#define KEY "lift-chooser"

typedef struct {
  GtkNativeDialog *dialog;
  GObject *owner;
  LiftChosenFunc chosen;
  char **suffixes, *suffix; /* NULL unless one must be there */
} Question;

static void free_question(void *data) {
  Question *question = data;
  gtk_native_dialog_destroy(question->dialog);
  g_object_unref(question->dialog);
  g_strfreev(question->suffixes);
  g_free(question->suffix);
  g_free(question);
}

/* NULL if the path will do as it is. Choosers select a suggested name up to its last dot, so typing
 * over it leaves only the end of a double suffix. */
static char *add_suffix(const Question *question, const char *path) {
  const char *suffix = question->suffix;
  const char *dot = strrchr(path, '.');
  g_autofree char *own = g_ascii_strdown(dot ? dot + 1 : "", -1);
  if (!suffix || g_str_has_suffix(path, suffix))
    return NULL;
  if (!dot || !g_strv_contains((const char *const *)question->suffixes, own))
    return g_strconcat(path, suffix, NULL);
  return g_str_has_suffix(suffix, dot) && !g_file_test(path, G_FILE_TEST_EXISTS)
             ? g_strdup_printf("%.*s%s", (int)(dot - path), path, suffix)
             : NULL;
}

static void on_response(const Question *question, int response) {
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(question->dialog);
  g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
  const char *typed = response == GTK_RESPONSE_ACCEPT && file ? g_file_peek_path(file) : NULL;
  g_autofree char *whole = typed ? add_suffix(question, typed) : NULL;
  if (!whole || !g_file_test(whole, G_FILE_TEST_EXISTS)) {
    question->chosen(question->owner, whole ? whole : typed);
    return;
  }
  /* The chooser has asked about replacing only the name that was typed. */
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autofree char *name = g_filename_display_basename(whole);
  g_autofree char *title = g_strdup_printf(_("“%s” Exists Already"), name);
  gtk_native_dialog_set_title(question->dialog, title);
  gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  gtk_file_chooser_set_current_name(chooser, name);
  gtk_native_dialog_show(question->dialog);
}

static void add_filters(GtkFileChooser *chooser, const LiftFileQuestion *question) {
  g_autoptr(GtkFileFilter) own = gtk_file_filter_new();
  gtk_file_filter_set_name(own, question->kind);
  for (const char *const *suffix = question->suffixes; *suffix; suffix++)
    gtk_file_filter_add_suffix(own, *suffix);
  gtk_file_chooser_add_filter(chooser, own);

  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
  gtk_file_filter_set_name(all, _("All files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(chooser, all);
}

void lift_choose_file(void *owner, const LiftFileQuestion *question, LiftChosenFunc chosen) {
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
      question->title, GTK_WINDOW(gtk_widget_get_root(owner)),
      question->name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));
  if (question->kind)
    add_filters(chooser, question);
  g_autoptr(GFile) folder = question->folder ? g_file_new_for_path(question->folder) : NULL;
  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  /* What is to be written must not change meanwhile. */
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), question->name != NULL);
  if (question->name)
    gtk_file_chooser_set_current_name(chooser, question->name);

  Question *open = g_new(Question, 1);
  *open = (Question){GTK_NATIVE_DIALOG(chooser), owner, chosen,
                     g_strdupv((char **)question->suffixes), g_strdup(question->suffix)};
  g_object_set_data_full(owner, KEY, open, free_question);
  g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), open);
  gtk_native_dialog_show(open->dialog);
}

char **lift_chooser_list_suffixes(const char *const *patterns) {
  g_autoptr(GStrvBuilder) suffixes = g_strv_builder_new();
  for (; *patterns; patterns++)
    g_strv_builder_add(suffixes, *patterns + strlen("*."));
  return g_strv_builder_end(suffixes);
}
