/* A scenario, read and checked. It never changes, so threads can share it; only one may edit it. */
#pragma once

#include "sim/document.h"
#include "sim/script.h"

typedef struct {
  char *name; /* as the user gave it, in UTF-8 */
  LiftTopic topic;
  LiftSetup setup;
  LiftScript *script;
  char **warnings; /* each with its place */

  /* What it was made from. */
  LiftShelf *shelf;
  LiftDocument document;
  char **overrides;
} LiftScenario;

/* Reads a built-in name or a path, and then PATH=VALUE overrides, of which the list may be NULL. A
 * file with only a vehicle gives a hover at 2 m; one with only a world, that hover of the default
 * vehicle. The error has a line for each fault. */
LiftScenario *lift_scenario_load(const char *source, const char *const *overrides, GError **error);

/* The same from text; `name` stands for it in messages. */
LiftScenario *lift_scenario_parse(const char *text, const char *name, const char *const *overrides,
                                  GError **error);

/* A new scenario with one more override, read and checked as a whole again. */
LiftScenario *lift_scenario_edit(const LiftScenario *scenario, const char *path, const char *text,
                                 GError **error);

LiftScenario *lift_scenario_ref(LiftScenario *scenario);
void lift_scenario_unref(LiftScenario *scenario);

/* Its own title, or else the best name there is. */
const char *lift_scenario_get_title(const LiftScenario *scenario);

/* Fails if writing to the path would replace one of its files. */
gboolean lift_scenario_check_output(const LiftScenario *scenario, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftScenario, lift_scenario_unref)
