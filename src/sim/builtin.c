#include "sim/builtin.h"

#include "base/words.h"
#include "builtin-resources.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

static const char *const folders[LIFT_TOPIC_ANY] = {
    [LIFT_TOPIC_SCENARIO] = "/org/liftscope/scenarios/",
    [LIFT_TOPIC_VEHICLE] = "/org/liftscope/vehicles/",
    [LIFT_TOPIC_WORLD] = "/org/liftscope/worlds/",
};

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static gboolean is_searched(int topic, LiftTopic wanted) {
  return wanted == LIFT_TOPIC_ANY || topic == (int)wanted;
}

char **lift_builtin_list(LiftTopic topic) {
  GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (int i = 0; i < LIFT_TOPIC_ANY; i++) {
    if (!is_searched(i, topic))
      continue;
    g_auto(GStrv) files = g_resource_enumerate_children(lift_builtin_get_resource(), folders[i],
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **file = files; *file; file++)
      g_ptr_array_add(names, g_strndup(*file, strlen(*file) - strlen(LIFT_SUFFIX)));
  }
  g_ptr_array_sort(names, compare_names);
  return (char **)g_ptr_array_free(names, FALSE);
}

static gboolean translate_match(const GMatchInfo *match, GString *result,
                                void *data G_GNUC_UNUSED) {
  g_autofree char *whole = g_match_info_fetch(match, 0);
  g_autofree char *words = g_match_info_fetch(match, 1);
  g_autofree char *quotable = g_strdelimit(g_strdup(_(words)), "\"\\", '\'');
  if (g_str_equal(_(words), words))
    g_string_append(result, whole);
  else
    g_string_append_printf(result, "\"%s\"", quotable);
  return FALSE;
}

/* The file itself is translated, so that its forms and a saved copy say what the window does. */
static const char *translate(const char *text) {
  g_autoptr(GRegex) regex = g_regex_new(LIFT_BUILTIN_WORDS, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *translated =
      g_regex_replace_eval(regex, text, -1, 0, 0, translate_match, NULL, NULL);
  return g_intern_string(translated);
}

/* As it is stored. */
static const char *find_text(LiftTopic topic, const char *name) {
  for (int i = 0; i < LIFT_TOPIC_ANY; i++) {
    if (!is_searched(i, topic))
      continue;
    g_auto(GStrv) names = lift_builtin_list(i);
    int index = lift_words_find(name, (const char *const *)names);
    if (index < 0)
      continue;
    /* An uncompressed resource is static data with a null after it. */
    g_autofree char *path = g_strconcat(folders[i], names[index], LIFT_SUFFIX, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(lift_builtin_get_resource(), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return g_bytes_get_data(bytes, NULL);
  }
  return NULL;
}

bool lift_builtin_exists(const char *name) {
  return g_utf8_validate(name, -1, NULL) && find_text(LIFT_TOPIC_ANY, name);
}

const char *lift_builtin_get_text(LiftTopic topic, const char *name) {
  const char *text = find_text(topic, name);
  return text ? translate(text) : NULL;
}
