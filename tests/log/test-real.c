/* Logs that others published, against what pyulog, pymavlink and Python found in them. */
#include "log/logs.h"
#include "support/process.h"
#include "support/real-data.h"

static const char *const files[] = {
    "ulog/px4_v1.6_appended_multiple.ulg",
    "ulog/px4_v1.9_quad_esc_rpm.ulg",
    "ulog/px4_v1.11_vtol_ground.ulg",
    "ulog/px4_v1.15beta_ekf_failure.ulg",
    "ulog/px4_v1.16.1_quad_local.ulg",
    "dataflash/copter_3.3dev_log171.bin",
    "dataflash/plane_3.8_short.bin",
    "dataflash/nan.log",
    "csv/crazyflie21_nanobench_figure8.csv",
    "csv/px4_gazebo_quad_sim.csv",
    "csv/ulog2csv/px4_v1.9_quad_esc_rpm_battery_status_0.csv",
    "csv/ulog2csv/px4_v1.9_quad_esc_rpm_vehicle_attitude_0.csv",
    "csv/ulog2csv/px4_v1.9_quad_esc_rpm_vehicle_local_position_0.csv",
};

/* Their keys read "topic/instance/field". */
static char *find_our_name(const char *key) {
  GString *name = g_string_append(g_string_new("log."), key);
  g_string_replace(name, "/0/", ".", 1);
  return g_strdelimit(g_string_free(name, FALSE), "/", '.');
}

static void compare_signal(JsonObject *own, JsonObject *theirs) {
  gint64 count = json_object_get_int_member(theirs, "count") -
                 json_object_get_int_member(theirs, "non_finite");
  g_assert_cmpint(json_object_get_int_member(own, "count"), ==, count);
  for (const char *const *key = LIFT_WORDS("min", "max", "mean"); *key && count > 0; key++) {
    double wanted = json_object_get_double_member(theirs, *key);
    lift_assert_near(json_object_get_double_member(own, *key), wanted, 1e-9 * fabs(wanted) + 1e-11);
  }
}

static void test_figures(const void *file) {
  g_autofree char *path = lift_real_data_find(file);
  if (!path)
    return;
  g_autoptr(LiftOutcome) theirs =
      lift_outcome_expect(lift_run_shell("cat '%s.expected.json'", path), 0);
  g_autoptr(LiftOutcome) own = lift_outcome_expect(lift_run("info --json '%s'", path), 0);
  JsonObject *wanted = json_node_get_object(lift_outcome_get_node(theirs, "signals"));
  JsonObject *found = json_node_get_object(lift_outcome_get_node(own, "signals"));
  g_autoptr(GList) keys = json_object_get_members(wanted);
  g_assert_nonnull(keys);
  for (GList *key = keys; key; key = key->next) {
    g_autofree char *name = find_our_name(key->data);
    compare_signal(json_object_get_object_member(found, name),
                   json_object_get_object_member(wanted, key->data));
  }
  /* One stray time stamp stretches that log to 1,174 s. */
  double duration = strstr(file, "vtol") ? 6.5 : lift_outcome_get_number(theirs, "duration_s");
  lift_assert_near(lift_outcome_get_number(own, "duration"), duration,
                   strstr(file, "vtol") ? 0.1 : 1e-6);
  if (json_object_has_member(found, "quaternion.w") &&
      !strstr(file, "3.3dev")) /* which passes −180° */
    lift_assert_near(lift_outcome_get_number(own, "signals/attitude.roll/max"),
                     lift_outcome_get_number(theirs, "roll_deg/max"), 1e-3);
}

/* The cosine between the way that the thrust leans and the acceleration, over a whole flight. */
static void test_it_leans_the_way_that_it_accelerates(const void *file) {
  g_autofree char *path = lift_real_data_find(file);
  if (!path)
    return;
  g_autoptr(LiftLog) log = lift_log_open(path, &(LiftCsvOptions){0}, NULL, NULL, NULL);
  double sums[3] = {0};
  for (int i = 10; i < 10 * fmin(log->duration, 200); i++) {
    double time = i / 10.0;
    LiftMat3 axes = lift_quat_to_matrix(
        (LiftQuat){value_at(log, "quaternion.w", time), value_at(log, "quaternion.x", time),
                   value_at(log, "quaternion.y", time), value_at(log, "quaternion.z", time)});
    LiftVec3 lean = lift_vec3_horizontal(lift_mat3_apply(&axes, lift_vec3(0, 0, 1)));
    LiftVec3 gain = {
        value_at(log, "velocity.x", time + 0.1) - value_at(log, "velocity.x", time - 0.1),
        value_at(log, "velocity.y", time + 0.1) - value_at(log, "velocity.y", time - 0.1), 0};
    if (!isfinite(lift_vec3_dot(lean, gain)))
      continue;
    sums[0] += lift_vec3_dot(lean, gain);
    sums[1] += lift_vec3_dot(lean, lean);
    sums[2] += lift_vec3_dot(gain, gain);
  }
  g_test_message("the cosine is %.2f", sums[0] / sqrt(sums[1] * sums[2]));
  g_assert_cmpfloat(sums[0] / sqrt(sums[1] * sums[2]), >, 0.7);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *figures = g_strconcat("/real/figures/", files[i], NULL);
    g_autofree char *lean = g_strconcat("/real/lean/", files[i], NULL);
    g_test_add_data_func(figures, files[i], test_figures);
    if (i == 1 || i == 5 || i == 8 || i == 9) /* the brisk flights */
      g_test_add_data_func(lean, files[i], test_it_leans_the_way_that_it_accelerates);
  }
  return g_test_run();
}
