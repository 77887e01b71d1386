#include "physics/hover.h"
#include "support/trial.h"

#define FLAT_OUT "initial.position=[0, 0, 100]", "events=[{at: 0, rotor_speeds: 99999}]"

static LiftHover hover_of(const LiftTrial *trial) {
  return lift_hover_compute(&trial->state->system.vehicle.airframe, &trial->state->system.world,
                            NULL);
}

static void test_sag_by_hand(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("rotor-sliders", "vehicle.battery.charge=50",
                                              "vehicle.battery.avionics_power=10", NULL);
  double resting = 3 * 3.84;
  double power = 4 * 2e-7 * pow(9.81 / 4e-5, 1.5) / 0.8 + 10;
  double current = (resting - sqrt(resting * resting - 4 * 0.02 * power)) / (2 * 0.02);
  lift_assert_near(lift_trial_read(trial, "battery.power"), power, 1e-9);
  lift_assert_near(lift_trial_read(trial, "battery.current"), current, 1e-9);
  lift_assert_near(lift_trial_read(trial, "battery.voltage"), resting - 0.02 * current, 1e-9);
  lift_trial_fly(trial, 1);
  lift_assert_near(lift_trial_read(trial, "battery.charge"), 50 - 100 * current / (5 * 3600), 1e-5);
}

static double full_thrust(const char *charge) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", charge, "world.atmosphere=uniform", FLAT_OUT, NULL);
  lift_trial_fly(trial, 1);
  return lift_trial_read(trial, "thrust");
}

static void test_thrust_follows_the_charge(void) {
  double full = full_thrust("vehicle.battery.charge=100");
  double low = full_thrust("vehicle.battery.charge=5");
  g_assert_cmpfloat(low, <, 0.8 * full);
  g_assert_cmpfloat(low, >, 0.6 * full);
  g_assert_cmpfloat(full_thrust("vehicle.battery.charge=0"), <, 1e-9);
}

static void test_top_speed_follows_the_voltage(void) {
  for (const char *const *name = LIFT_WORDS("lecture-quad", "crazyflie"); *name; name++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(*name, "vehicle.battery.capacity=1000",
                                                "world.atmosphere=uniform", FLAT_OUT, NULL);
    const LiftAirframe *airframe = &trial->state->system.vehicle.airframe;
    lift_trial_fly(trial, 2);
    double share = lift_trial_read(trial, "battery.voltage") / (4.2 * airframe->battery.cells);
    lift_assert_near(trial->state->rotors.speeds[0] / airframe->rotor.max_speed, share, 1e-6);
    lift_assert_near(lift_trial_read(trial, "thrust") / (airframe->mass * 9.81),
                     hover_of(trial).thrust_to_weight, 1e-3);
  }
}

static void test_a_weak_pack_gives_no_more_than_it_can(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "lecture-quad", "vehicle.battery.resistance=1", "vehicle.rotor.max_speed=30000",
      "vehicle.battery.voltage_curve=[4, 4]", "world.atmosphere=uniform", FLAT_OUT, NULL);
  lift_trial_fly(trial, 1);
  lift_assert_near(lift_trial_read(trial, "battery.power"), 12.0 * 12 / 4, 1e-6);
  lift_assert_near(4 * 2e-7 * pow(trial->state->rotors.speeds[0], 3) / 0.8, 36, 1e-6);
}

static void test_endurance_is_what_it_flies(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "vehicle.battery.capacity=0.2", NULL);
  lift_trial_fly(trial, 60);
  lift_assert_near(lift_trial_find(trial, "battery-reserve")->time, hover_of(trial).endurance,
                   0.05);
  g_assert_cmpint(lift_trial_count(trial, "battery-empty"), ==, 1);
  g_assert_cmpfloat(lift_trial_read(trial, "battery.current"), ==, 0);
  g_assert_true(trial->state->contact.touching);
}

static void test_kv_and_pack_mass(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "vehicle.rotor.kv=900", "vehicle.battery.voltage_curve=[3, 4]",
                     "vehicle.battery.specific_energy=150", NULL);
  lift_assert_near(trial->state->craft.max_speed * 30 / G_PI, 900 * 12, 1e-9);
  lift_assert_near(hover_of(trial).mass, 1 + 3 * 3.5 * 5 / 150, 1e-12);
}

static void test_crazyflie_hovers_on_seven_watts(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("crazyflie", NULL);
  lift_assert_near(hover_of(trial).power, 7, 0.25);
}

static void test_overcurrent(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "vehicle.battery.max_current=20",
                                              "events=[{at: 1, flip: back}]", NULL);
  lift_trial_fly(trial, 4);
  g_assert_cmpint(lift_trial_count(trial, "overcurrent"), ==, 1);
  g_assert_cmpfloat(lift_trial_find(trial, "overcurrent")->time, >, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/battery/sag-by-hand", test_sag_by_hand);
  g_test_add_func("/battery/thrust-follows-the-charge", test_thrust_follows_the_charge);
  g_test_add_func("/battery/top-speed-follows-the-voltage", test_top_speed_follows_the_voltage);
  g_test_add_func("/battery/a-weak-pack-gives-no-more-than-it-can",
                  test_a_weak_pack_gives_no_more_than_it_can);
  g_test_add_func("/battery/endurance-is-what-it-flies", test_endurance_is_what_it_flies);
  g_test_add_func("/battery/kv-and-pack-mass", test_kv_and_pack_mass);
  g_test_add_func("/battery/crazyflie-hovers-on-seven-watts", test_crazyflie_hovers_on_seven_watts);
  g_test_add_func("/battery/overcurrent", test_overcurrent);
  return g_test_run();
}
