#include "baselines/baselines.h"

#include <glib.h>
#include <mujoco/mujoco.h>

static const double yaw_inertia = 0.036, torque_per_thrust = 0.016, imbalance = 0.005;

static mjModel *make_model(void) {
  g_autoptr(GString) sites = g_string_new(NULL);
  g_autoptr(GString) motors = g_string_new(NULL);
  for (int i = 0; i < 4; i++) {
    g_string_append_printf(sites, "<site name='%d' pos='%g %g 0'/>", i, i < 2 ? 0.1556 : -0.1556,
                           i % 3 ? -0.1556 : 0.1556);
    g_string_append_printf(motors, "<motor site='%d' gear='0 0 1 0 0 %g'/>", i,
                           i % 2 ? -torque_per_thrust : torque_per_thrust);
  }
  g_autofree char *text = g_strdup_printf(
      "<mujoco><option timestep='0.001' integrator='RK4'>"
      "<flag contact='disable' constraint='disable'/></option><worldbody><body><freejoint/>"
      "<inertial pos='0 0 0' mass='1.5' diaginertia='0.02 0.02 %g'/>%s</body></worldbody>"
      "<actuator>%s</actuator></mujoco>",
      yaw_inertia, sites->str, motors->str);
  char complaint[256] = "";
  g_assert_true(g_file_set_contents("quad.xml", text, -1, NULL));
  mjModel *model = mj_loadXML("quad.xml", NULL, complaint, sizeof complaint);
  g_assert_cmpstr(complaint, ==, "");
  return model;
}

/* It hovers, and spins up about the vertical. */
void lift_baseline_fly_mujoco(int steps) {
  mjModel *model = make_model();
  mjData *data = mj_makeData(model);
  for (int i = 0; i < 4; i++)
    data->ctrl[i] = 1.5 * 9.81 / 4 + (i % 2 ? -imbalance : imbalance);
  for (int i = 0; i < steps; i++)
    mj_step(model, data);
  g_assert_cmpfloat_with_epsilon(data->qpos[2], 0, 1e-6);
  g_assert_cmpfloat_with_epsilon(
      data->qvel[5], 4 * imbalance * torque_per_thrust / yaw_inertia * data->time, 1e-6);
  mj_deleteData(data);
  mj_deleteModel(model);
}
