#include "sim/override.h"

#include "base/words.h"
#include "schema/value.h"
#include "sim/setup.h"

#include <string.h>

typedef struct {
  char *path;
  char **keys;
  const char *text;
  LiftPlace place;
} Override;

static void override_clear(Override *override) {
  g_free(override->path);
  g_strfreev(override->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Override, override_clear)

static Override split(const char *assignment) {
  const char *equals = strchr(assignment, '=');
  if (!equals)
    equals = strchr(assignment, '\0');
  char *path = g_strstrip(g_strndup(assignment, equals - assignment));
  return (Override){path,
                    g_strsplit(*path ? path : ".", ".", -1),
                    *equals ? equals + 1 : "",
                    {g_intern_static_string("--set"), 0, 0}};
}

static bool changes_tree(const Override *override) {
  const LiftParam *param = lift_section_find_path(&lift_setup_section, override->path).param;
  if (param && param->section)
    return lift_section_find(param->section, "base").param != NULL;
  return (param && param->type == LIFT_PARAM_DIRECTIVE) ||
         lift_words_equal(override->keys[0], "events");
}

static const LiftNode *parse_value(LiftShelf *shelf, const Override *override) {
  const LiftParam *param = lift_section_find_path(&lift_setup_section, override->path).param;
  return lift_value_read_typed(shelf->pool, param, override->text, override->place,
                               shelf->problems);
}

const LiftNode *lift_override_tree(LiftShelf *shelf, const LiftNode *root, const char *assignment) {
  g_auto(Override) override = split(assignment);
  const LiftNode *value = changes_tree(&override) ? parse_value(shelf, &override) : NULL;
  if (!value)
    return root;

  /* Within an event's `set`, the rest of the path is one key. */
  g_autofree char *rest = NULL;
  g_autofree const char **keys =
      g_memdup2(override.keys, (g_strv_length(override.keys) + 1) * sizeof *override.keys);
  if (g_strv_length(override.keys) > 4 && lift_words_equal(keys[2], "set")) {
    keys[3] = rest = g_strjoinv(".", override.keys + 3);
    keys[4] = NULL;
  }
  const LiftNode *changed = lift_node_put(shelf->pool, root, keys, value);
  if (!changed)
    lift_problems_error(shelf->problems, &override.place, override.path,
                        _("there is no such item. Count a list's items from 1."));
  return changed ? changed : root;
}

/* Lists the rotors of a layout, so that one of them can be changed. */
static void spell_out_layout(LiftAirframe *airframe) {
  if (airframe->layout < 0 || !lift_given(airframe->arm_length))
    return;
  airframe->rotors = lift_airframe_get_mounts(airframe);
  airframe->layout = -1;
}

void lift_override_setup(LiftShelf *shelf, const LiftReader *reader, const char *assignment) {
  g_auto(Override) override = split(assignment);
  const LiftNode *value = changes_tree(&override) ? NULL : parse_value(shelf, &override);
  if (!value)
    return;
  if (g_strv_length(override.keys) > 2 && lift_words_equal(override.keys[1], "rotors"))
    spell_out_layout(&((LiftSetup *)reader->values)->model.vehicle.airframe);
  lift_reader_read_path(reader, override.path, &override.place, value);
}
