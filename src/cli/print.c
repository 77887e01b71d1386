#include "cli/print.h"

void lift_print_line(const char *label, char *value) {
  int padding = 24 - (int)g_utf8_strlen(label, -1);
  g_print("  %s%*s %s\n", label, MAX(padding, 0), "", value);
  g_free(value);
}

char *lift_print_format_vector(LiftUnit unit, LiftVec3 vector) {
  return g_strchomp(g_strdup_printf("[%.4g, %.4g, %.4g] %s", vector.x + 0, vector.y + 0,
                                    vector.z + 0, lift_unit_get_symbol(unit)));
}

void lift_print_warnings_as_json(LiftJson *json, char **warnings) {
  lift_json_begin_array(json, "warnings");
  for (; *warnings; warnings++)
    lift_json_add_text(json, NULL, *warnings);
  lift_json_end_array(json);
}
