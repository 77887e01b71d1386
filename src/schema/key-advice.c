#include "schema/key-advice.h"

#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The path, below a section, of a key that was put at the wrong depth. */
static char *find_below(const LiftSection *section, const char *key) {
  g_autoptr(GArray) slots = lift_section_list(section);
  LiftSlot own = lift_section_find(section, key);
  if (own.param)
    return g_strdup(lift_param_get_key(own.param));
  for (guint i = 0; i < slots->len; i++) {
    const LiftParam *param = g_array_index(slots, LiftSlot, i).param;
    g_autofree char *inner = param->section ? find_below(param->section, key) : NULL;
    if (inner)
      return lift_path_join(lift_param_get_key(param), inner);
  }
  return NULL;
}

char *lift_key_advise(LiftKeyHome home, LiftKeyHome top, const char *key) {
  if (strchr(key, ':'))
    return g_strdup(_("Put a space after the colon."));
  if (g_ascii_isdigit(*key))
    return g_strdup(_("Between brackets a comma separates values: use a decimal point there."));
  if (lift_section_find_path(home.section, key).param)
    return g_strdup(_("Write each part of the path as a key of its own, indented under the last."));

  g_autoptr(GArray) slots = lift_section_list(home.section);
  g_autofree const char **keys = g_new0(const char *, slots->len + 1);
  for (guint i = 0; i < slots->len; i++)
    keys[i] = lift_param_get_key(g_array_index(slots, LiftSlot, i).param);
  for (guint i = 0; i < slots->len; i++) {
    const char *keywords = g_array_index(slots, LiftSlot, i).param->keywords;
    g_auto(GStrv) words = g_strsplit(keywords ? keywords : "", " ", -1);
    if (lift_words_find(key, (const char *const *)words) >= 0)
      return g_strdup_printf(_("Did you mean “%s”?"), keys[i]);
  }
  if (lift_words_nearest(key, keys))
    return lift_words_suggest(key, keys);

  g_autofree char *below = find_below(home.section, key);
  g_autofree char *anywhere = find_below(top.section, key);
  if (!below && !anywhere)
    return lift_words_suggest(key, keys);
  g_autofree char *path =
      below ? lift_path_join(home.path, below) : lift_path_join(top.path, anywhere);
  return g_strdup_printf(_("Did you mean “%s”?"), path);
}
