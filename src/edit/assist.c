#include "edit/assist.h"

#include "base/error.h"
#include "edit/roster.h"

#include <glib/gi18n-lib.h>

static void set_beside(const LiftEdit *edit, const char *key, const char *text, LiftEdits *edits) {
  g_autofree char *path = lift_path_beside(edit->path, key);
  lift_edits_add(edits, (LiftEdit){path, text, LIFT_EDIT_SET});
}

/* A generator whose relief nobody has chosen only stood in for real heights. */
static void complete_file(const LiftTerrainParams *terrain, const LiftEdit *edit,
                          LiftEdits *edits) {
  const LiftParam *file = lift_section_find(&lift_terrain_section, "file").param;
  bool is_first = lift_param_is_default(file, &terrain->file) && *edit->text &&
                  !lift_words_equal(edit->text, "none");
  if (is_first && terrain->generator >= 0 && !lift_given(terrain->relief))
    set_beside(edit, "generator", "none", edits);
}

static gboolean complete_behaviour(const LiftSetup *setup, const LiftPhaseParams *phase,
                                   const LiftEdit *edit, LiftEdits *edits, GError **error) {
  int behaviour =
      lift_words_find(edit->text, lift_section_find(&lift_phase_section, "do").param->choices);
  if (behaviour < 0)
    return TRUE;
  const LiftBehaviourTraits *traits = lift_behaviour_get_traits(behaviour);
  if (traits->needs_target && !*phase->target.text) {
    if (setup->actors.count == 0)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("This behaviour flies by an actor. Add one under Actors first."));
    set_beside(edit, "target", setup->actors.items[0].name.text, edits);
  }
  /* What ended a circle would cut a landing short. */
  if (traits->ends_on_arrival && !lift_behaviour_get_traits(phase->behaviour)->ends_on_arrival &&
      lift_given(phase->duration))
    set_beside(edit, "duration", "none", edits);
  return TRUE;
}

gboolean lift_assist_complete(const LiftScenario *scenario, const LiftEdit *edit, LiftEdits *edits,
                              GError **error) {
  const LiftSetup *setup = &scenario->setup;
  lift_edits_add(edits, *edit);
  if (edit->kind != LIFT_EDIT_SET)
    return TRUE;
  if (g_str_equal(edit->path, "world.terrain.file"))
    complete_file(&setup->system.world.terrain, edit, edits);

  int index = 0;
  const char *rest = NULL;
  LiftRoster roster = lift_roster_find_around(setup, edit->path, &index, &rest);
  return roster.value != &setup->phases || !g_str_equal(rest, ".do") ||
         complete_behaviour(setup, &setup->phases.items[index], edit, edits, error);
}
