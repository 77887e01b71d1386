#include "cli/program.h"

#include "base/error.h"
#include "base/installation.h"
#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void lift_program_start(void) {
  g_set_prgname("liftscope");
  setlocale(LC_ALL, "");
  setlocale(LC_NUMERIC, "C");
  /* Without a locale, GLib would turn all that is not ASCII into question marks. */
  if (strcmp(nl_langinfo(CODESET), "ANSI_X3.4-1968") == 0)
    setlocale(LC_CTYPE, "C.UTF-8");

  g_autofree char *translations = lift_installation_find(LIFT_LOCALE_DIR);
  bindtextdomain(GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

void lift_program_say(const char *label, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
  g_auto(GStrv) lines = g_strsplit(valid, "\n", -1);
  for (char **line = lines; *line; line++)
    g_printerr("liftscope: %s%s%s\n", label ? label : "", label ? ": " : "", *line);
}

int lift_program_finish(const GError *error) {
  g_autoptr(GError) write_error = NULL;
  if ((fflush(stdout) != 0 || ferror(stdout)) && !error) {
    lift_fail(&write_error, LIFT_ERROR_FAILED, _("standard output: cannot write: %s."),
              g_strerror(errno));
    error = write_error;
  }
  if (!error)
    return 0;
  lift_program_say(NULL, error->message);
  return g_error_matches(error, LIFT_ERROR, LIFT_ERROR_USAGE) ? 2 : 1;
}

gboolean lift_program_become(const char *name, char **arguments, GError **error) {
  g_autofree char *path = lift_installation_find(name);
  fflush(stdout);
  execv(path, arguments);
  return lift_fail(error, LIFT_ERROR_FAILED, _("%s: cannot start: %s. Install Liftscope again."),
                   path, g_strerror(errno));
}

char *lift_program_dup_last_words(GBytes *output) {
  gsize size = 0;
  const char *bytes = output ? g_bytes_get_data(output, &size) : NULL;
  g_autofree char *text = g_utf8_make_valid(size > 0 ? bytes : "", (gssize)size);
  const char *last = g_strrstr(g_strchomp(text), "liftscope: ");
  return last ? g_strdup(last + strlen("liftscope: ")) : NULL;
}
