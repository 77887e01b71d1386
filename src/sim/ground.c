#include "sim/ground.h"

#include "terrain/recipe.h"

static LiftRecipe get_recipe(const LiftScenario *scenario) {
  return (LiftRecipe){&scenario->setup.system.world.terrain, scenario->setup.seed,
                      scenario->heightmap};
}

void lift_ground_lay(LiftScenario *scenario, const LiftScenario *kin) {
  const LiftTerrainParams *params = &scenario->setup.system.world.terrain;
  if (lift_param_is_default(lift_section_find(&lift_world_section, "terrain").param, params))
    return;

  LiftRecipe recipe = get_recipe(scenario);
  lift_recipe_check(&recipe, scenario->problems);
  if (lift_problems_has_errors(scenario->problems))
    return;
  LiftRecipe earlier = get_recipe(kin ? kin : scenario);
  scenario->terrain = kin && kin->terrain && lift_recipe_equal(&recipe, &earlier)
                          ? lift_terrain_ref(kin->terrain)
                          : lift_recipe_build(&recipe, scenario->problems);
}
