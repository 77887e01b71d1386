#include "schema/formula.h"
#include "sim/flow.h"
#include "support/trial.h"

/* Such as "Target (Follower) Mixer!", for a block that is bypassed and one at a limit. */
static char *describe(const LiftTrial *trial) {
  LiftFlow flow;
  GString *text = g_string_new(NULL);
  lift_flow_init(&flow, trial->state);
  for (const LiftFlowBlock *item = flow.blocks; item < flow.blocks + flow.block_count; item++)
    g_string_append_printf(text, item->is_bypassed ? "(%s%s) " : "%s%s ", item->block->title,
                           item->is_limited ? "!" : "");
  return g_string_free(text, FALSE);
}

static void test_blocks_follow_the_mode(void) {
  static const char *const cases[][3] = {
      {"hover", NULL,
       "Target Follower Position control Velocity control Attitude control Rate control Mixer "
       "Motors Airframe Battery Sensors "},
      {"hover", "vehicle.controller.law=pid", " Angle P Rate PID Mixer "},
      {"hover", "rig=roll", "(Position control) (Velocity control) Attitude control "},
      {"hover", "events=[{at: 0, rotor_speeds: 4000}]",
       "(Rate control) (Mixer) Motors Airframe Battery (Sensors) "},
      {"hover", "events=[{at: 0, stick: {roll: 5}, mode: rate}]",
       "(Attitude control) Rate control "},
      {"hover", "events=[{at: 0, stop: true}]", "(Motors) Airframe "},
      {"hover", "events=[{at: 0, fail_rotor: 1}]", " Motors! "},
      {"hover", "vehicle.mass=9", " Mixer! "},
      {"ingenuity", NULL, " Servos and motors "},
      {"airplane", NULL, "Stick Steering Airframe "},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(cases[i][0], cases[i][1], NULL);
    lift_trial_fly(trial, 0.3);
    g_autofree char *text = describe(trial);
    lift_assert_contains(text, cases[i][2]);
  }
}

static void check_declarations(const char *source, const char *override) {
  g_autoptr(LiftTrial) trial = lift_trial_new(source, override, NULL);
  LiftFlow flow;
  lift_trial_fly(trial, 0.01);
  lift_flow_init(&flow, trial->state);
  for (int i = 0; i < flow.block_count; i++)
    for (const char *const *path = flow.blocks[i].block->params; path && *path; path++)
      g_assert_nonnull(lift_section_find_path(&lift_setup_section, *path).param);
  for (int i = 0; i < flow.wire_count; i++) {
    g_autoptr(GError) error = NULL;
    const char *signals = flow.wires[i].spec.signals;
    g_auto(GStrv) names = signals ? lift_formula_expand_list(signals, trial->signals->list,
                                                             trial->signals->count, &error)
                                  : NULL;
    g_assert_no_error(error);
  }
}

static void test_blocks_name_what_exists(void) {
  for (const char *const *name =
           LIFT_WORDS("camera-quad", "ingenuity", "ingenuity-basic", "airplane");
       *name; name++)
    check_declarations(*name, NULL);
  for (const char *const *override = LIFT_WORDS(
           "vehicle.controller.law=pid", "vehicle.controller.law=lqr",
           "events=[{at: 0, flip: back}]", "events=[{at: 0, stick: {roll: 5}, mode: angle}]");
       *override; override++)
    check_declarations("hover", *override);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/flow/blocks-follow-the-mode", test_blocks_follow_the_mode);
  g_test_add_func("/flow/blocks-name-what-exists", test_blocks_name_what_exists);
  return g_test_run();
}
