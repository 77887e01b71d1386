#include "live/replay.h"

#include "log/view.h"
#include "sim/kind.h"

/* A longer log gets a coarser step, since formulas are worked out for each. */
static const double most_ticks = 4e6;

/* What the script or a phase has had the view show. */
typedef struct {
  double time;
  bool is_camera;
  int index;
} Cue;

static int compare_cues(const void *a, const void *b) {
  return (((const Cue *)a)->time > ((const Cue *)b)->time) -
         (((const Cue *)a)->time < ((const Cue *)b)->time);
}

static GArray *list_cues(const LiftLog *log, const LiftScenario *scenario) {
  GArray *cues = g_array_new(FALSE, FALSE, sizeof(Cue));
  for (guint i = 0; i < log->events->len; i++) {
    const LiftLogEvent *event = &g_array_index(log->events, LiftLogEvent, i);
    if (g_str_equal(event->source, "phase"))
      g_array_append_vals(cues, &(Cue){event->time, false, LIFT_CAPTION_OF_PHASE}, 1);
  }
  const LiftCue *cue = NULL;
  for (int i = 0; (cue = lift_script_get_cue(scenario->script, i)); i++)
    if (cue->command.kind == LIFT_COMMAND_CAPTION || cue->command.kind == LIFT_COMMAND_CAMERA)
      g_array_append_vals(
          cues, &(Cue){cue->time, cue->command.kind == LIFT_COMMAND_CAMERA, cue->command.index}, 1);
  g_array_sort(cues, compare_cues);
  return cues;
}

void lift_replay_set_shift(LiftRun *run, double shift) {
  LiftState *end = &run->end;
  run->shift = shift;
  end->tick = end->end_tick = end->duration_tick =
      MAX(lift_tick_at(fmax(run->log->duration + shift, 0), end->step), 1);
  g_clear_pointer(&run->derived, g_ptr_array_unref);
  lift_history_free(run->history);
  run->history = lift_log_view_new(run->log, shift, end->step, end->tick + 1);
  g_array_set_size(run->events, 0);
  for (guint i = 0; i < run->log->events->len; i++) {
    const LiftLogEvent *own = &g_array_index(run->log->events, LiftLogEvent, i);
    LiftEvent event = {lift_event_find_kind(own->source, own->name), fmax(own->time + shift, 0),
                       NAN, own->actor ? own->actor : own->name};
    g_array_append_val(run->events, event);
  }
}

LiftRun *lift_replay_new(LiftLog *log, LiftScenario *stand_in) {
  LiftRun *run = lift_run_new(stand_in);
  run->log = lift_log_ref(log);
  run->cues = list_cues(log, stand_in);
  lift_signals_free(run->signals);
  run->signals = g_new0(LiftSignals, 1);
  run->signals->count = (int)log->signals->len;
  run->signals->list = g_memdup2(log->signals->data, log->signals->len * sizeof(LiftSignal));
  lift_course_init(&run->course, stand_in);
  lift_state_init(&run->end, &stand_in->setup, stand_in->terrain);
  while (log->duration / run->end.step > most_ticks)
    run->end.step *= 10;
  run->player.flight.scenario = stand_in;
  lift_replay_set_shift(run, 0);
  return run;
}

/* Posing. */

/* Ours come first, so the thousands of the log's own need no look. */
static int find(const LiftRun *run, const char *name) {
  const LiftSignal *all = run->signals->list;
  for (int i = 0; i < run->signals->count && !g_str_has_prefix(all[i].name, "log."); i++)
    if (g_str_equal(all[i].name, name))
      return i;
  return -1;
}

/* In SI, or the other value if it has no such signal. */
static double read_at(const LiftRun *run, int index, double time, double other) {
  double value = index < 0 ? (double)NAN : lift_log_read_held(run->log, index, time - run->shift);
  return fabs(value) < 1e7 ? lift_unit_to_si(run->signals->list[index].unit, value) : other;
}

static double read_or(const LiftRun *run, const char *name, double time, double other) {
  return read_at(run, find(run, name), time, other);
}

static LiftVec3 read_vector_or(const LiftRun *run, const char *name, double time, LiftVec3 other) {
  int first = find(run, name);
  double values[] = {other.x, other.y, other.z};
  for (int i = 0; first >= 0 && i < 3; i++)
    values[i] = read_at(run, first + i, time, values[i]);
  return lift_vec3(values[0], values[1], values[2]);
}

/* An estimate of the height drifts, and may end below the ground that it started on. */
LiftVec3 lift_replay_locate(const LiftRun *run, double time) {
  LiftVec3 place = read_vector_or(run, "position.x", time, run->end.body.position);
  LiftScenery scenery = lift_state_get_scenery(&run->end, run->start->terrain);
  if (!run->log->scenario)
    place.z =
        fmax(place.z, lift_scenery_get_ground(&scenery, place) - run->end.craft.shape.feet[0].z);
  return place;
}

LiftQuat lift_replay_orient(const LiftRun *run, double time) {
  LiftVec3 axis = read_vector_or(run, "quaternion.x", time, (LiftVec3){0});
  LiftQuat attitude = {read_or(run, "quaternion.w", time, 0), axis.x, axis.y, axis.z};
  if (lift_quat_length(attitude) > 0.5)
    return lift_quat_unit(attitude);
  return lift_quat_from_euler(lift_vec3(read_or(run, "attitude.roll", time, 0),
                                        read_or(run, "attitude.pitch", time, 0),
                                        read_or(run, "attitude.yaw", time, 0)));
}

/* Where the log has no speeds, the blades turn while it is in the air, but that is only a picture.
 */
static void pose_rotors(const LiftRun *run, double time, LiftState *state) {
  const LiftShape *shape = &state->craft.shape;
  bool flies = state->body.position.z + shape->feet[0].z > state->around.surface + 0.05;
  double hover = lift_state_can(state, LIFT_CAN_HOVER) ? lift_state_get_hover_speed(&run->end) : 0;
  for (int i = 0; i < shape->rotor_count; i++) {
    char name[32];
    g_snprintf(name, sizeof name, "rotor.%d.speed", i + 1);
    double speed = fabs(read_or(run, name, time, flies ? hover : 0));
    state->rotors.speeds[i] = state->rotors.commands[i] = speed;
    state->rotors.angles[i] = speed > 1 ? fmod(hover * time, 2 * G_PI) : 0;
  }
}

static void pose_parts(const LiftRun *run, double time, LiftState *state) {
  const struct {
    const char *name;
    double *value;
  } parts[] = {
      {"stick.roll", &state->pilot.stick.axes[LIFT_STICK_ROLL]},
      {"stick.pitch", &state->pilot.stick.axes[LIFT_STICK_PITCH]},
      {"stick.yaw", &state->pilot.stick.axes[LIFT_STICK_YAW]},
      {"stick.throttle", &state->pilot.stick.axes[LIFT_STICK_THROTTLE]},
      {"collective.upper", &state->blades.pitch.angles[LIFT_BLADE_UPPER]},
      {"collective.lower", &state->blades.pitch.angles[LIFT_BLADE_LOWER]},
      {"cyclic.roll", &state->blades.pitch.angles[LIFT_BLADE_ROLL]},
      {"cyclic.pitch", &state->blades.pitch.angles[LIFT_BLADE_PITCH]},
      {"blade_angle", &state->blades.angle},
      {"direction", &state->blades.direction},
      {"gimbal.roll", &state->gimbal.held.roll},
      {"gimbal.pitch", &state->gimbal.held.pitch},
      {"time_of_day", &state->time_of_day},
      {"battery.charge", &state->supply.charge},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    *parts[i].value = read_or(run, parts[i].name, time, *parts[i].value);
  state->gimbal.locked = true; /* so that it is held as it was logged */
  double gear = read_or(run, "gear", time, 0);
  lift_gear_send(&state->gear, true, time - gear * state->system.vehicle.gear_time,
                 state->system.vehicle.gear_time);
  state->around.wind = read_vector_or(run, "wind.x", time, (LiftVec3){0});
}

static void pose_aim(const LiftRun *run, double time, LiftState *state) {
  int index = find(run, "setpoint.x");
  LiftAutopilot *pilot = &state->pilot;
  bool aims = index >= 0 && isfinite(lift_log_read(run->log, index, time - run->shift));
  pilot->mode = aims ? LIFT_MODE_POSITION : LIFT_MODE_STOPPED;
  pilot->setpoint.position = read_vector_or(run, "setpoint.x", time, state->body.position);
  pilot->target.position = read_vector_or(run, "target.x", time, pilot->setpoint.position);
  pilot->target.heading = read_or(run, "setpoint.yaw", time, 0);
}

static void pose_scene(const LiftRun *run, double time, LiftState *state) {
  const LiftSetup *setup = &run->start->setup;
  LiftScenery scenery = lift_state_get_scenery(state, run->start->terrain);
  lift_cast_place(&state->cast, &setup->actors, &scenery, time, lift_state_get_beat(state));
  for (int i = 0; i < setup->actors.count; i++) {
    g_autofree char *name = g_strconcat("actor.", setup->actors.items[i].name.text, ".x", NULL);
    LiftVec3 *position = &state->cast.items[i].position;
    *position = read_vector_or(run, name, time, *position);
  }
  const char *mode = lift_replay_get_mode(run, time);
  state->plan.phase = -1;
  for (int i = 0; mode && i < setup->phases.count; i++)
    state->plan.phase = g_str_equal(mode, setup->phases.items[i].name.text) ? i : state->plan.phase;
  for (guint i = 0; i < run->cues->len; i++) {
    const Cue *cue = &g_array_index(run->cues, Cue, i);
    if (cue->time > time - run->shift + 1e-9)
      break;
    if (cue->is_camera)
      state->camera = cue->index;
    else
      state->caption = cue->index == LIFT_CAPTION_OF_PHASE && state->plan.phase < 0
                           ? LIFT_CAPTION_NONE
                           : cue->index;
  }
}

void lift_replay_pose(const LiftRun *run, gint64 tick, LiftState *state) {
  double time = (double)tick * run->end.step;
  *state = run->end;
  state->tick = tick;
  state->body = (LiftBody){.position = lift_replay_locate(run, time),
                           .velocity = read_vector_or(run, "velocity.x", time, (LiftVec3){0}),
                           .attitude = lift_replay_orient(run, time),
                           .rate = read_vector_or(run, "rate.p", time, (LiftVec3){0})};
  LiftScenery scenery = lift_state_get_scenery(state, run->start->terrain);
  state->around.surface = lift_scenery_get_surface(&scenery, state->body.position);
  pose_rotors(run, time, state);
  pose_parts(run, time, state);
  pose_aim(run, time, state);
  pose_scene(run, time, state);
}

const char *lift_replay_get_mode(const LiftRun *run, double time) {
  const char *mode = NULL;
  for (guint i = 0; i < run->events->len; i++) {
    const LiftEvent *event = &g_array_index(run->events, LiftEvent, i);
    if (event->time > time + 1e-9)
      break;
    mode = event->kind == LIFT_EVENT_PHASE ? event->detail : mode;
  }
  return mode;
}

typedef struct {
  const LiftLog *log;
  const LiftStream **finest;
} Search;

static double note_stream(int column, const void *data) {
  const Search *search = data;
  const LiftStream *stream = lift_log_get_channel(search->log, column)->stream;
  if (stream && stream->spacing > 0 &&
      (!*search->finest || stream->spacing < (*search->finest)->spacing))
    *search->finest = stream;
  return 0;
}

const LiftStream *lift_replay_find_stream(const LiftRun *run, const LiftFormula *formula,
                                          LiftFrame frame) {
  const LiftStream *finest = NULL;
  lift_formula_evaluate(formula, frame, note_stream, &(Search){run->log, &finest});
  return finest;
}
