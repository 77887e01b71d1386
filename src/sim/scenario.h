/* A scenario file, read and checked. It never changes, so threads can share it. */
#pragma once

#include "physics/terrain.h"
#include "sim/document.h"
#include "sim/plan.h"
#include "sim/script.h"
#include "terrain/heightmap.h"

/* Most of it is the room of lists, and one that is not used takes no memory. */
typedef struct {
  gatomicrefcount references;
  LiftTopic topic;
  LiftSetup setup;
  LiftScript *script;
  LiftPlan *plan;
  LiftTerrain *terrain;   /* NULL for flat ground */
  LiftProblems *problems; /* warnings alone */
  char **warnings;        /* the same as text, each with its place */

  /* What it was made from. */
  LiftDocument document;
  const LiftDocument *parsed; /* which owns that */
  const LiftNode *root;       /* the document's, with the overrides of bases and events */
  char **overrides;
  LiftSetup inherited;      /* as its bases leave it */
  GPtrArray *bases;         /* the LiftDocument of each, lent by a shelf */
  LiftHeightmap *heightmap; /* what its terrain's file holds; NULL without one */
  LiftNodePool *pool;
} LiftScenario;

/* Reads a built-in name or a path, and then PATH=VALUE overrides, of which the list may be NULL. A
 * file with only a vehicle gives a hover at 2 m; one with only a world, or with heights, that hover
 * of the default vehicle. The error has a line for each fault. */
LiftScenario *lift_scenario_load(const char *source, const char *const *overrides, GError **error);

/* Whether a source is a 3D model, which lift_scenario_load() refuses. Built-in names come first. */
bool lift_scenario_names_model(const char *source);

/* As lift_scenario_load(), from text; `name` stands for it in messages. */
LiftScenario *lift_scenario_parse(const char *text, const char *name, const char *const *overrides,
                                  GError **error);

/* The same from any source, with the bases and the heights that its kin has, or from disk if that
 * is NULL. The error names lines only if `placed`. */
LiftScenario *lift_scenario_new(const LiftSource *source, const LiftScenario *kin,
                                const char *const *overrides, bool placed, GError **error);

/* The same scenario with further overrides. It reads only files that those add, and does not parse
 * its own text again. */
LiftScenario *lift_scenario_vary(const LiftScenario *scenario, const char *const *overrides,
                                 GError **error);

LiftScenario *lift_scenario_ref(LiftScenario *scenario);
void lift_scenario_unref(LiftScenario *scenario);

/* Replaces the reference that a variable holds. Either may be NULL. */
void lift_scenario_keep(LiftScenario **kept, LiftScenario *scenario);

/* Its system, in the air of the ground where it starts: that for which its figures hold. */
LiftSystem lift_scenario_get_site(const LiftScenario *scenario);

/* By its duration, or by its phases. */
static inline bool lift_scenario_has_end(const LiftScenario *scenario) {
  return lift_given(scenario->setup.duration) ||
         (lift_plan_has_end(scenario->plan) && scenario->setup.system.rig == LIFT_RIG_NONE);
}

/* For how many seconds a command flies a scenario that has no end of its own. */
#define LIFT_USUAL_DURATION 60.0

/* The most that a command flies it for, in s. */
static inline double lift_scenario_get_longest(const LiftScenario *scenario) {
  return lift_scenario_has_end(scenario) ? LIFT_MAX_DURATION : LIFT_USUAL_DURATION;
}

/* Whether two have the same events, phases and actors. */
bool lift_scenario_plays_like(const LiftScenario *scenario, const LiftScenario *other);

/* Whether they differ at most in how they are shown. */
bool lift_scenario_flies_like(const LiftScenario *scenario, const LiftScenario *other);

/* Its own title, or else the best name there is. */
const char *lift_scenario_get_title(const LiftScenario *scenario);

/* The interned paths of its own file, if it has one, of its bases and of its data. */
GPtrArray *lift_scenario_list_files(const LiftScenario *scenario);

/* Fails if writing to the path would replace one of its files. */
gboolean lift_scenario_check_output(const LiftScenario *scenario, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftScenario, lift_scenario_unref)
