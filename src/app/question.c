#include "app/question.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

GtkWindow *lift_question_ask(void *owner, const char *heading, const char *body,
                             const char *const *answers, GCallback on_answer) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), heading, body));
  adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
  for (; *answers; answers += 2) {
    adw_message_dialog_add_response(dialog, answers[0], answers[1]);
    if (g_str_equal(answers[0], "lose"))
      adw_message_dialog_set_response_appearance(dialog, "lose", ADW_RESPONSE_DESTRUCTIVE);
    if (g_str_equal(answers[0], "save")) {
      adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
      adw_message_dialog_set_default_response(dialog, "save");
    }
  }
  adw_message_dialog_set_close_response(dialog, "cancel");
  g_signal_connect_object(dialog, "response", on_answer, owner, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return GTK_WINDOW(dialog);
}
