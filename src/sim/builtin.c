#include "sim/builtin.h"

#include "base/words.h"
#include "builtin-resources.h"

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

const char *lift_builtin_get_text(LiftTopic topic, const char *name) {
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
