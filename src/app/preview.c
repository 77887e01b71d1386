#include "app/preview.h"

#include "sim/flight.h"
#include "sim/kind.h"

#include <string.h>

typedef struct {
  double longest, interval; /* s, of the flight and between samples */
  gint64 most_steps;
} Budget;

static const Budget over_flat_ground = {60, 0.02, 60000};
static const Budget over_terrain = {600, 0.5, 600000};

static void add_sample(LiftPreview *preview, const LiftState *state) {
  LiftPreviewSample *sample = &preview->samples[preview->count++];
  *sample = (LiftPreviewSample){lift_state_get_time(state), state->body, state->around.wind, 0};
  for (int i = 0; i < preview->shape.rotor_count; i++)
    sample->failed |= (guint32)state->rotors.failed[i] << i;
}

static void measure_path(LiftPreview *preview) {
  LiftVec3 low = preview->samples[0].body.position;
  LiftVec3 high = low;
  for (int i = 1; i < preview->count; i++) {
    LiftVec3 at = preview->samples[i].body.position;
    low = lift_vec3(fmin(low.x, at.x), fmin(low.y, at.y), fmin(low.z, at.z));
    high = lift_vec3(fmax(high.x, at.x), fmax(high.y, at.y), fmax(high.z, at.z));
  }
  preview->low = low;
  preview->high = high;
}

static LiftPreviewKind classify(const LiftPreview *preview) {
  LiftVec3 size = lift_vec3_sub(preview->high, preview->low);
  if (lift_vec3_length(size) < 0.5 * preview->shape.reach)
    return LIFT_PREVIEW_CLOSE_UP;
  return hypot(size.x, size.y) < 0.5 * size.z ? LIFT_PREVIEW_STROBE : LIFT_PREVIEW_PATH;
}

/* From the first to the last sample that is fast, or turns fast, for this flight. */
static void keep_liveliest(LiftPreview *preview) {
  double top_speed = 0;
  double top_rate = 1; /* rad/s; slower turns are not worth showing */
  for (int i = 0; i < preview->count; i++) {
    top_speed = fmax(top_speed, lift_vec3_length(preview->samples[i].body.velocity));
    top_rate = fmax(top_rate, lift_vec3_length(preview->samples[i].body.rate));
  }
  int first = preview->count - 1;
  int last = 0;
  for (int i = 0; i < preview->count; i++) {
    const LiftBody *body = &preview->samples[i].body;
    if (lift_vec3_length(body->velocity) >= 0.9 * top_speed ||
        lift_vec3_length(body->rate) >= 0.15 * top_rate) {
      first = MIN(first, i);
      last = i;
    }
  }
  first = MAX(first - 2, 0);
  preview->count = MIN(last + 3, preview->count) - first;
  memmove(preview->samples, &preview->samples[first], preview->count * sizeof *preview->samples);
  measure_path(preview);
}

LiftPreview *lift_preview_fly(const LiftScenario *scenario, GCancellable *cancellable) {
  g_autofree LiftFlight *flight = g_new(LiftFlight, 1);
  const LiftState *state = &flight->state;
  lift_flight_init(flight, scenario, NULL, NULL);
  /* One that cannot hover would soon be off the land. */
  Budget budget =
      scenario->terrain && lift_state_can(state, LIFT_CAN_HOVER) ? over_terrain : over_flat_ground;
  gint64 end = MIN(lift_tick_at(budget.longest, state->step), budget.most_steps);
  gint64 stride = lift_tick_at(budget.interval, state->step);
  double first_charge = state->supply.charge;

  LiftPreview *preview = g_malloc0(sizeof *preview + (end / stride + 2) * sizeof *preview->samples);
  preview->shape = state->craft.shape;
  preview->planet = state->system.world.planet;
  preview->shows_forces = lift_state_can(state, LIFT_CAN_TILT_LIFT);
  add_sample(preview, state);
  while (state->tick < MIN(end, state->end_tick) && !state->watch.crashed &&
         !g_cancellable_is_cancelled(cancellable) &&
         lift_flight_advance(flight, MIN(state->tick + stride, MIN(end, state->end_tick))))
    add_sample(preview, state);

  preview->piloted = lift_autopilot_is_engaged(&state->pilot);
  preview->charge = state->supply.charge;
  preview->charge_used = first_charge - state->supply.charge;
  for (int i = 0; i < preview->shape.rotor_count; i++)
    preview->throttles[i] = state->rotors.speeds[i] / state->craft.max_speed;
  measure_path(preview);
  preview->kind = scenario->terrain ? LIFT_PREVIEW_PATH : classify(preview);
  if (preview->kind == LIFT_PREVIEW_STROBE)
    keep_liveliest(preview);
  return preview;
}

LiftPreview *lift_preview_pose(const LiftScenario *scenario) {
  const LiftSystem *system = &scenario->setup.system;
  LiftPreview *preview = g_malloc0(sizeof *preview + sizeof *preview->samples);
  preview->kind = LIFT_PREVIEW_PORTRAIT;
  preview->shape = lift_kind_of(&system->vehicle)->get_craft(&system->vehicle.airframe).shape;
  preview->planet = system->world.planet;
  preview->count = 1;
  preview->samples[0].body.attitude = lift_quat_from_axis_angle(lift_vec3(0, 0, 1), -0.25);
  return preview;
}
