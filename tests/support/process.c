#include "support/process.h"

#include <math.h>
#include <string.h>
#include <sys/wait.h>

LiftOutcome *lift_run_shell(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *command = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  LiftOutcome *outcome = g_new0(LiftOutcome, 1);
  g_autoptr(GError) error = NULL;
  g_spawn_sync(NULL, (char **)(const char *[]){"/bin/sh", "-c", command, NULL}, NULL,
               G_SPAWN_DEFAULT, NULL, NULL, &outcome->out, &outcome->err, &outcome->status, &error);
  g_assert_no_error(error);
  /* A sanitizer's report ends with the same status as bad input does. */
  if (!WIFEXITED(outcome->status) || strstr(outcome->err, "Sanitizer") ||
      strstr(outcome->err, "runtime error"))
    g_error("“%s” crashed: %s", command, outcome->err);
  outcome->status = WEXITSTATUS(outcome->status);
  return outcome;
}

void lift_outcome_free(LiftOutcome *outcome) {
  g_free(outcome->out);
  g_free(outcome->err);
  g_clear_pointer(&outcome->json, json_node_unref);
  g_free(outcome);
}

LiftOutcome *lift_outcome_expect(LiftOutcome *outcome, int status) {
  if (outcome->status != status)
    g_error("status %d, not %d: %s%.2000s", outcome->status, status, outcome->err, outcome->out);
  return outcome;
}

JsonNode *lift_outcome_get_node(LiftOutcome *outcome, const char *path) {
  g_autoptr(GError) error = NULL;
  if (!outcome->json)
    outcome->json = json_from_string(outcome->out, &error);
  g_assert_no_error(error);

  JsonNode *node = outcome->json;
  g_auto(GStrv) keys = g_strsplit(path, "/", -1);
  for (char **key = keys; node && *key; key++)
    node = JSON_NODE_HOLDS_ARRAY(node)
               ? json_array_get_element(json_node_get_array(node),
                                        (guint)g_ascii_strtoull(*key, NULL, 10))
               : json_object_get_member(json_node_get_object(node), *key);
  return node;
}

double lift_outcome_get_number(LiftOutcome *outcome, const char *path) {
  JsonNode *node = lift_outcome_get_node(outcome, path);
  g_assert_true(node && JSON_NODE_HOLDS_VALUE(node));
  return json_node_get_double(node);
}

LiftSamples *lift_samples_new(const char *text) {
  g_assert_nonnull(strchr(text, '\n'));
  g_autofree char *header = g_strndup(text, strcspn(text, "\n"));
  LiftSamples *table = g_new(LiftSamples, 1);
  *table = (LiftSamples){g_strsplit(header, ",", -1), 0, g_array_new(FALSE, FALSE, sizeof(double)),
                         g_ptr_array_new_with_free_func(g_free)};
  for (const char *at = text + strlen(header) + 1; *at; table->row_count++)
    for (char **name = table->header; *name; name++) {
      char *end = NULL;
      double value = g_ascii_strtod(at, &end);
      if (g_str_equal(*name, "phase")) {
        value = NAN;
        end = strpbrk(at, ",\n");
        g_ptr_array_add(table->phases, g_strndup(at, end - at));
      }
      g_assert_true(end > at && *end == (name[1] ? ',' : '\n'));
      g_array_append_val(table->cells, value);
      at = end + 1;
    }
  return table;
}

void lift_samples_free(LiftSamples *table) {
  g_strfreev(table->header);
  g_array_unref(table->cells);
  g_ptr_array_unref(table->phases);
  g_free(table);
}

double lift_samples_get(const LiftSamples *table, int row, const char *column) {
  int count = (int)g_strv_length(table->header);
  g_assert_cmpint(row, <, table->row_count);
  for (int i = 0; i < count; i++)
    if (strcmp(table->header[i], column) == 0)
      return g_array_index(table->cells, double,
                           (row < 0 ? table->row_count - 1 : row) * count + i);
  g_error("there is no column “%s”", column);
}
