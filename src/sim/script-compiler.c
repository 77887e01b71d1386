#include "sim/script-compiler.h"

#include "base/words.h"
#include "physics/coaxial.h"
#include "schema/reader.h"
#include "schema/value.h"
#include "sim/advice.h"
#include "sim/change.h"
#include "sim/check.h"

typedef struct {
  LiftScript *script;
  LiftProblems *problems;
  const LiftTerrain *terrain;
  LiftSystem system; /* as the events so far leave it */
  int rotor_count;   /* 0 if it is not known */
  bool flies;        /* the system has passed its checks */
  bool stopped;      /* the motors are known to be off */
  int idle_event;    /* the index of the first that has set the blades since, or -1 */

  const LiftNode *node; /* the event in hand */
  const char *path;
  LiftScriptEvent event;
} Compiler;

static void add(Compiler *compiler, const char *key, LiftCommand command) {
  LiftCue cue = {compiler->event.at, key, command, compiler->event.by_hand};
  g_array_append_val(compiler->script->cues, cue);
}

static const LiftPlace *place_of(const Compiler *compiler, const char *key) {
  return &lift_node_find(compiler->node, key)->place;
}

/* What was flown by hand has been seen to fly, and would give the same warning at every moment. */
static bool wants_advice(const Compiler *compiler) {
  return !compiler->event.by_hand;
}

static void compile_set(Compiler *compiler, const LiftNode *set) {
  if (set->kind != LIFT_NODE_MAP) {
    lift_problems_error(compiler->problems, &set->place, compiler->path,
                        _("“set” takes paths with values, such as {vehicle.mass: 2}."));
    return;
  }
  g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(LiftCommand));
  guint errors = lift_problems_count_errors(compiler->problems);
  LiftSystem before = compiler->system;
  for (int i = 0; i < set->count && !lift_problems_is_full(compiler->problems); i += 2) {
    const LiftNode *path = set->items[i];
    if (lift_node_find(set, path->text) != set->items[i + 1])
      lift_problems_error(compiler->problems, &path->place, compiler->path,
                          _("“%s” is set twice. Remove one."), lift_words_excerpt(path->text).text);
    else
      lift_change_read(&compiler->system, path->text, &path->place, set->items[i + 1],
                       compiler->problems, commands);
  }
  if (compiler->flies && lift_problems_count_errors(compiler->problems) == errors)
    lift_change_check(&before, &compiler->system, &set->place, compiler->path, compiler->problems);
  if (lift_problems_count_errors(compiler->problems) > errors)
    compiler->system = before;
  if (lift_vec3_distance(before.world.wind, compiler->system.world.wind) > 0)
    lift_advise_on_wind(&compiler->system, &set->place, compiler->path, compiler->problems);

  for (guint i = 0; i < commands->len; i++) {
    LiftCommand command = g_array_index(commands, LiftCommand, i);
    void *value = g_memdup2(command.value, command.slot.param->size);
    g_ptr_array_add(compiler->script->values, value);
    command.value = value;
    add(compiler, i == 0 ? "set" : NULL, command);
  }
}

static void compile_failure(Compiler *compiler, int rotor) {
  if (rotor > compiler->rotor_count && compiler->rotor_count > 0)
    lift_problems_error(compiler->problems, place_of(compiler, "fail_rotor"), compiler->path,
                        _("there is no rotor %d. Choose one from 1 to %d."), rotor,
                        compiler->rotor_count);
  add(compiler, "fail_rotor", (LiftCommand){.kind = LIFT_COMMAND_FAIL_ROTOR, .index = rotor - 1});
}

static void compile_speeds(Compiler *compiler, const LiftNumbers *speeds) {
  lift_check_rotor_speeds(speeds, compiler->rotor_count, place_of(compiler, "rotor_speeds"),
                          compiler->path, compiler->problems);
  if (compiler->flies && wants_advice(compiler))
    lift_advise_on_speeds(&compiler->system, speeds, place_of(compiler, "rotor_speeds"),
                          compiler->path, compiler->problems);
  for (int i = 0; i < MAX(speeds->count, 1); i++)
    add(compiler, i == 0 ? "rotor_speeds" : NULL,
        (LiftCommand){.kind = LIFT_COMMAND_ROTOR_SPEED,
                      .index = speeds->count > 1 ? i : LIFT_ALL_ROTORS,
                      .number = speeds->count > 0 ? speeds->values[i] : (double)NAN});
}

static bool moves_stick(const LiftScriptEvent *event) {
  const LiftScriptStick *stick = &event->stick;
  return lift_given(stick->roll) || lift_given(stick->pitch) || lift_given(stick->yaw) ||
         lift_given(stick->throttle);
}

static bool sets_blades(const LiftScriptEvent *event) {
  return event->collective.count + event->cyclic.count > 0 || lift_given(event->blade_angle) ||
         lift_given(event->direction);
}

static void compile_blades(Compiler *compiler) {
  const LiftScriptEvent *event = &compiler->event;
  const double *collective = event->collective.values;
  LiftBladePitch asked = {{collective[0], collective[MAX(event->collective.count - 1, 0)],
                           event->cyclic.values[0], event->cyclic.values[1]}};
  LiftBladePitch held = lift_coaxial_limit_pitch(&compiler->system.vehicle.airframe.coaxial, asked);
  for (int i = event->collective.count > 0 ? 0 : LIFT_BLADE_ROLL; i < LIFT_BLADE_AXES; i++)
    if (held.angles[i] != asked.angles[i] && wants_advice(compiler)) {
      lift_problems_warning(
          compiler->problems, &compiler->node->place, compiler->path,
          _("this pitch is beyond the blades' limit, so they stop there. Ask for less."));
      break;
    }
  for (int i = 0; i < 2 && event->collective.count > 0; i++)
    add(compiler, i == 0 ? "collective" : NULL,
        (LiftCommand){.kind = LIFT_COMMAND_BLADE_PITCH,
                      .index = LIFT_BLADE_UPPER + i,
                      .number = asked.angles[i]});
  for (int i = 0; i < event->cyclic.count; i++)
    add(compiler, i == 0 ? "cyclic" : NULL,
        (LiftCommand){.kind = LIFT_COMMAND_BLADE_PITCH,
                      .index = LIFT_BLADE_ROLL + i,
                      .number = event->cyclic.values[i]});
  if (lift_given(event->blade_angle))
    add(compiler, "blade_angle",
        (LiftCommand){.kind = LIFT_COMMAND_BLADE_ANGLE, .number = event->blade_angle});
  if (lift_given(event->direction))
    add(compiler, "direction",
        (LiftCommand){.kind = LIFT_COMMAND_DIRECTION, .number = event->direction});
}

static void compile_stick(Compiler *compiler) {
  const LiftScriptEvent *event = &compiler->event;
  const LiftScriptStick *stick = &event->stick;
  if (event->mode >= 0)
    add(compiler, "mode", (LiftCommand){.kind = LIFT_COMMAND_STICK_MODE, .index = event->mode});
  if (!moves_stick(event) && lift_node_find(compiler->node, "stick"))
    lift_problems_error(compiler->problems, place_of(compiler, "stick"), compiler->path,
                        _("it moves no axis of the stick. Give one, as in {roll: 50}."));
  if (moves_stick(event))
    add(compiler, "stick",
        (LiftCommand){.kind = LIFT_COMMAND_STICK,
                      .axes = {stick->roll, stick->pitch, stick->yaw, stick->throttle}});
}

static void advise_on_steering(const Compiler *compiler, bool has_target) {
  const LiftScriptEvent *event = &compiler->event;
  if (event->go_to.z < lift_terrain_get_height(compiler->terrain, event->go_to.x, event->go_to.y))
    lift_problems_warning(compiler->problems, place_of(compiler, "goto"), compiler->path,
                          _("its target is below the ground, so it lands there. Up is positive."));
  bool moves_by_autopilot =
      moves_stick(event) && lift_script_event_suits(&compiler->system.vehicle, "goto");
  if ((has_target || event->land || moves_by_autopilot) && compiler->system.world.gravity == 0)
    lift_problems_warning(compiler->problems, &compiler->node->place, compiler->path,
                          _("the autopilot steers against gravity, and there is none. Use "
                            "rotor_speeds."));
}

static void compile_turn(Compiler *compiler, const char *key, LiftCommandKind kind,
                         LiftVec3 vector) {
  if (lift_given(vector.x))
    add(compiler, key,
        (LiftCommand){.kind = kind, .vector = vector, .thrust = compiler->event.thrust});
}

static void compile_orders(Compiler *compiler) {
  const LiftScriptEvent *event = &compiler->event;
  const LiftNode *speeds = lift_node_find(compiler->node, "rotor_speeds");
  bool has_speeds = speeds && !lift_node_is(speeds, "none");
  bool has_target =
      lift_given(event->go_to.x) || lift_given(event->yaw) || lift_given(event->velocity.x);
  int turn_count =
      lift_given(event->attitude.x) + lift_given(event->rates.x) + lift_given(event->moment.x);
  bool has_attitude = turn_count > 0;
  bool steers = has_target || has_attitude || event->hold || event->land || event->flip >= 0;
  if (steers + has_speeds + event->stop + moves_stick(event) + event->resume > 1 ||
      (sets_blades(event) && (steers || moves_stick(event))) || turn_count > 1 ||
      (has_attitude && (has_target || event->land)) ||
      (event->hold && (has_attitude || lift_given(event->go_to.x))))
    lift_problems_error(compiler->problems, &compiler->node->place, compiler->path,
                        _("its orders contradict each other. Give them at different times."));
  if (!event->follower && !has_target)
    lift_problems_error(compiler->problems, place_of(compiler, "follower"), compiler->path,
                        _("“follower” holds for one event. Put it beside a goto or a yaw."));

  if (lift_given(event->thrust) && !has_attitude)
    lift_problems_error(
        compiler->problems, place_of(compiler, "thrust"), compiler->path,
        _("“thrust” alone says too little. Put it beside an attitude, rates or a moment."));
  if (wants_advice(compiler))
    advise_on_steering(compiler, has_target);

  bool raw = !event->follower;
  if (event->resume)
    add(compiler, "resume", (LiftCommand){.kind = LIFT_COMMAND_RESUME});
  if (event->hold)
    add(compiler, "hold", (LiftCommand){.kind = LIFT_COMMAND_HOLD});
  if (lift_given(event->go_to.x))
    add(compiler, "goto",
        (LiftCommand){.kind = LIFT_COMMAND_GO_TO, .raw = raw, .vector = event->go_to});
  if (lift_given(event->yaw))
    add(compiler, "yaw",
        (LiftCommand){.kind = LIFT_COMMAND_TURN_TO, .raw = raw, .number = event->yaw});
  if (lift_given(event->velocity.x))
    add(compiler, "velocity",
        (LiftCommand){.kind = LIFT_COMMAND_MOVE_ON, .raw = raw, .vector = event->velocity});
  compile_turn(compiler, "attitude", LIFT_COMMAND_ATTITUDE, event->attitude);
  compile_turn(compiler, "rates", LIFT_COMMAND_RATES, event->rates);
  compile_turn(compiler, "moment", LIFT_COMMAND_MOMENT, event->moment);
  if (event->flip >= 0)
    add(compiler, "flip", (LiftCommand){.kind = LIFT_COMMAND_FLIP, .index = event->flip});
  if (event->land)
    add(compiler, "land", (LiftCommand){.kind = LIFT_COMMAND_LAND});
  compile_stick(compiler);
  if (has_speeds)
    compile_speeds(compiler, &event->rotor_speeds);
  if (event->stop)
    add(compiler, "stop", (LiftCommand){.kind = LIFT_COMMAND_STOP});
  compile_blades(compiler);
}

static void refuse_unsuited(const Compiler *compiler) {
  const LiftVehicle *vehicle = &compiler->system.vehicle;
  for (int i = 0; i < compiler->node->count && compiler->flies; i += 2) {
    const LiftNode *key = compiler->node->items[i];
    if (!lift_script_event_suits(vehicle, key->text))
      lift_problems_error(
          compiler->problems, &key->place, compiler->path,
          _("a vehicle of the kind “%s” does not take “%s”. Remove it, or choose another vehicle."),
          LIFT_KIND_CHOICES[vehicle->kind], lift_words_excerpt(key->text).text);
  }
}

static bool read_event(Compiler *compiler) {
  LiftProblems *problems = compiler->problems;
  guint errors = lift_problems_count_errors(problems);
  LiftReader reader = {
      &compiler->event, &lift_script_event_section, compiler->path, problems, NULL, NULL, NULL};
  lift_section_reset(&lift_script_event_section, &compiler->event);
  lift_reader_read(&reader, compiler->node);
  if (lift_problems_count_errors(problems) > errors)
    return false;

  refuse_unsuited(compiler);
  if (!lift_given(compiler->event.at))
    lift_problems_error(problems, &compiler->node->place, compiler->path,
                        _("“at” is missing. Add the event's time in seconds."));
  else if (compiler->node->count == (lift_node_find(compiler->node, "by_hand") ? 4 : 2))
    lift_problems_error(problems, &compiler->node->place, compiler->path,
                        _("it does nothing. Add a key such as goto, in the same item as “at”."));
  return lift_problems_count_errors(problems) == errors;
}

/* Within an event, the vehicle changes first, so that the orders meet the new one. */
static void compile_event(Compiler *compiler) {
  const LiftScriptEvent *event = &compiler->event;
  GPtrArray *captions = compiler->script->captions;
  const LiftNode *set = lift_node_find(compiler->node, "set");
  if (set)
    compile_set(compiler, set);
  if (event->retune)
    add(compiler, "retune", (LiftCommand){.kind = LIFT_COMMAND_RETUNE});
  if (lift_given(event->fail_rotor))
    compile_failure(compiler, (int)event->fail_rotor);
  compile_orders(compiler);
  if (event->gear >= 0)
    add(compiler, "gear", (LiftCommand){.kind = LIFT_COMMAND_GEAR, .index = event->gear});
  if (lift_node_find(compiler->node, "caption")) {
    add(compiler, "caption",
        (LiftCommand){.kind = LIFT_COMMAND_CAPTION, .index = (int)captions->len});
    g_ptr_array_add(captions, g_strdup(event->caption.text));
  }
  if (event->camera >= 0)
    add(compiler, "camera", (LiftCommand){.kind = LIFT_COMMAND_CAMERA, .index = event->camera});
}

static bool starts_stopped(const LiftSetup *setup, const LiftTerrain *terrain) {
  g_autofree LiftState *state = g_new(LiftState, 1);
  lift_state_init(state, setup, terrain);
  return state->pilot.mode == LIFT_MODE_STOPPED && setup->phases.count == 0;
}

static bool may_start_motors(const LiftCommand *command) {
  switch (command->kind) {
  case LIFT_COMMAND_ROTOR_SPEED:
    return command->number != 0;
  case LIFT_COMMAND_STOP:
  case LIFT_COMMAND_BLADE_PITCH:
  case LIFT_COMMAND_BLADE_ANGLE:
  case LIFT_COMMAND_DIRECTION:
    return false;
  default:
    return lift_command_flies(command);
  }
}

/* Follows an event's cues, from the first. Blades may well be set before the motors start. */
static void follow_motors(Compiler *compiler, int event, int first) {
  for (const LiftCue *cue; (cue = lift_script_get_cue(compiler->script, first)); first++) {
    compiler->stopped |= cue->command.kind == LIFT_COMMAND_STOP;
    if (may_start_motors(&cue->command)) {
      compiler->stopped = false;
      compiler->idle_event = -1;
    }
  }
  if (compiler->stopped && compiler->idle_event < 0 && sets_blades(&compiler->event) &&
      wants_advice(compiler))
    compiler->idle_event = event;
}

static void warn_of_idle_blades(const Compiler *compiler, const LiftNode *events) {
  if (compiler->idle_event < 0)
    return;
  g_autofree char *path = g_strdup_printf("events.%d", compiler->idle_event + 1);
  lift_problems_warning(compiler->problems, &events->items[compiler->idle_event]->place, path,
                        _("the motors are off from here on, so the blades lift nothing. Start them "
                          "with “rotor_speeds”."));
}

static int compare_times(const void *a, const void *b) {
  double first = ((const LiftScriptEntry *)a)->time;
  double second = ((const LiftScriptEntry *)b)->time;
  return (first > second) - (first < second);
}

/* Events of the same time keep the file's order. A bad time is reported when its event is read. */
static void sort_events(GArray *entries, const LiftNode *events) {
  const LiftParam *at = lift_section_find(&lift_script_event_section, "at").param;
  for (int i = 0; i < events->count; i++) {
    LiftScriptEntry entry = {0, i};
    const LiftNode *time = lift_node_find(events->items[i], "at");
    if (time && time->kind == LIFT_NODE_SCALAR)
      lift_value_parse_number(at, time->text, &entry.time, NULL);
    g_array_append_val(entries, entry);
  }
  g_array_sort(entries, compare_times);
}

void lift_script_compile(LiftScript *script, const LiftNode *events, const LiftSetup *setup,
                         const LiftTerrain *terrain, LiftProblems *problems) {
  g_autofree Compiler *compiler = g_new(Compiler, 1);
  compiler->script = script;
  compiler->problems = problems;
  compiler->terrain = terrain;
  compiler->system = setup->system;
  compiler->rotor_count = lift_check_count_rotors(&setup->system, problems);
  compiler->flies = !lift_problems_has_errors(problems);
  compiler->stopped = compiler->flies && starts_stopped(setup, terrain);
  compiler->idle_event = -1;

  GArray *entries = script->entries;
  sort_events(entries, events);
  for (guint i = 0; i < entries->len && !lift_problems_is_full(problems); i++) {
    int index = g_array_index(entries, LiftScriptEntry, i).index;
    char path[32];
    g_snprintf(path, sizeof path, "events.%d", index + 1);
    compiler->node = events->items[index];
    compiler->path = path;
    if (!read_event(compiler))
      continue;
    if (compiler->event.at > setup->duration && lift_script_get_end(script) <= setup->duration)
      lift_problems_warning(problems, &compiler->node->place, path,
                            _("the flight ends before this event. Make “duration” longer."));
    int first_cue = (int)script->cues->len;
    compile_event(compiler);
    follow_motors(compiler, index, first_cue);
  }
  warn_of_idle_blades(compiler, events);
}
