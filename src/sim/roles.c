#include "sim/roles.h"

#include "mesh/library.h"
#include "sim/kind.h"
#include "sim/signals.h"

#include <string.h>

int lift_roles_list(const LiftSystem *system, const LiftActorList *actors,
                    LiftRole roles[LIFT_MAX_ROLES]) {
  const LiftModelParams *own = &system->vehicle.model;
  int count = 0;
  roles[count++] = (LiftRole){&own->fitting, &own->bind, "vehicle.model", false};
  for (int i = 0; i < actors->count; i++, count++) {
    const LiftActorParams *actor = &actors->items[i];
    roles[count] =
        (LiftRole){&actor->model.fitting, &actor->model.bind, "", lift_given(actor->size.x)};
    g_snprintf(roles[count].path, sizeof roles->path, "actors.%d.model", i + 1);
  }
  for (int i = 0; i < system->world.props.count && count < LIFT_MAX_ROLES; i++, count++) {
    roles[count] = (LiftRole){.fitting = &system->world.props.items[i].model};
    g_snprintf(roles[count].path, sizeof roles->path, "world.props.%d.model", i + 1);
  }
  return count;
}

LiftWearer lift_roles_get_wearer(const LiftRole *roles, int index, const LiftState *state) {
  if (index == 0)
    return (LiftWearer){.vehicle = &state->craft.shape};
  return (LiftWearer){NULL, state->cast.items[index - 1].size, roles[index].is_sized};
}

int lift_roles_read_rotor(const char *signal) {
  const char *prefix = LIFT_NEAREST_ROTOR ".";
  if (g_ascii_strncasecmp(signal, prefix, strlen(prefix)) != 0)
    return -1;
  char *rest = NULL;
  guint64 number = g_ascii_strtoull(signal + strlen(prefix), &rest, 10);
  bool is_angle = !*rest || lift_words_equal(rest, ".angle");
  return is_angle && number >= 1 && number <= LIFT_MAX_ROTORS ? (int)number - 1 : -1;
}

/* The library is listed when it is first needed. */
static void check_file(const LiftRole *role, GArray **library, LiftProblems *problems) {
  const char *source = role->fitting->file.text;
  bool is_path = g_path_is_absolute(source);
  if (!is_path && !*library)
    *library = lift_library_list();
  if (is_path ? g_file_test(source, G_FILE_TEST_EXISTS)
              : lift_library_look_up(*library, source) != NULL)
    return;
  g_autofree char *path = lift_path_join(role->path, "file");
  g_autofree char *name = g_filename_display_name(source);
  g_autofree char *cause = lift_library_explain_absence(source);
  lift_problems_warning(problems, NULL, path, "%s: %s", name, cause);
}

static void check_binding(const LiftSetup *setup, const LiftBinding *binding, const char *item_path,
                          LiftProblems *problems) {
  const char *name = binding->signal.text;
  g_autofree char *path = lift_path_join(item_path, "signal");
  g_autoptr(LiftSignals) signals = lift_signals_new(setup);
  int rotor = lift_roles_read_rotor(name);
  bool is_known = rotor >= 0 ? rotor < lift_vehicle_count_rotors(&setup->system.vehicle)
                             : lift_words_find(name, LIFT_WORDS(LIFT_NEAREST_ROTOR, "none")) >= 0 ||
                                   lift_signals_find(signals, name) >= 0;
  if (!is_known)
    lift_problems_warning(problems, NULL, path,
                          _("this flight has no signal “%s”, so the part stays still. Use one that "
                            "“liftscope run” lists, or rotor.N.angle."),
                          lift_words_excerpt(name).text);
  if (binding->from == binding->to)
    lift_problems_warning(problems, NULL, item_path,
                          _("“from” and “to” are equal, so the part stays still. Change one."));
}

void lift_roles_check(const LiftSetup *setup, LiftProblems *problems) {
  LiftRole roles[LIFT_MAX_ROLES];
  int count = lift_roles_list(&setup->system, &setup->actors, roles);
  g_autoptr(GArray) library = NULL;
  for (const LiftRole *role = roles; role < roles + count; role++) {
    if (*role->fitting->file.text)
      check_file(role, &library, problems);
    for (int i = 0; role->bindings && i < role->bindings->count; i++) {
      g_autofree char *path = g_strdup_printf("%s.bind.%d", role->path, i + 1);
      check_binding(setup, &role->bindings->items[i], path, problems);
    }
  }
}

bool lift_role_is_missing(const LiftRole *role, const LiftProblems *problems) {
  g_autofree char *path = lift_path_join(role->path, "file");
  return lift_problems_find(problems, LIFT_SEVERITY_WARNING, path) != NULL;
}
