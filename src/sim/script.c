#include "sim/script.h"

#include "base/words.h"
#include "schema/reader.h"
#include "schema/value.h"
#include "sim/advice.h"
#include "sim/change.h"
#include "sim/check.h"

#include <string.h>

struct LiftScript {
  GArray *entries; /* of the events, in the order of time */
  GArray *cues;
  GPtrArray *captions;
  GPtrArray *values; /* that the commands borrow */
};

typedef struct {
  LiftScript *script;
  LiftProblems *problems;
  const LiftTerrain *terrain;
  LiftSystem system; /* as the events so far leave it */
  int rotor_count;   /* 0 if it is not known */
  bool flies;        /* the system has passed its checks */

  const LiftNode *node; /* the event in hand */
  const char *path;
  LiftScriptEvent event;
} Compiler;

static void add(Compiler *compiler, const char *key, LiftCommand command) {
  LiftCue cue = {compiler->event.at, key, command};
  g_array_append_val(compiler->script->cues, cue);
}

static const LiftPlace *place_of(const Compiler *compiler, const char *key) {
  return &lift_node_find(compiler->node, key)->place;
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
    else if (!lift_change_read(&compiler->system, path->text, &path->place, set->items[i + 1],
                               compiler->problems, commands))
      lift_problems_error(compiler->problems, &path->place, path->text,
                          _("this cannot change in flight. Set it outside the events."));
  }
  if (compiler->flies && lift_problems_count_errors(compiler->problems) == errors) {
    if (lift_change_keeps_build(&before, &compiler->system))
      lift_check_system(&compiler->system, compiler->problems);
    else
      lift_problems_error(compiler->problems, &set->place, compiler->path,
                          _("the number of rotors and the presence of a battery or a gimbal cannot "
                            "change in flight. Set them outside the events."));
  }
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
  for (int i = 0; i < 2 && event->collective.count > 0; i++)
    add(compiler, i == 0 ? "collective" : NULL,
        (LiftCommand){.kind = LIFT_COMMAND_BLADE_PITCH,
                      .index = LIFT_BLADE_UPPER + i,
                      .number = event->collective.values[MIN(i, event->collective.count - 1)]});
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
  if (moves_stick(event))
    add(compiler, "stick",
        (LiftCommand){.kind = LIFT_COMMAND_STICK,
                      .axes = {stick->roll, stick->pitch, stick->yaw, stick->throttle}});
}

static void compile_orders(Compiler *compiler) {
  const LiftScriptEvent *event = &compiler->event;
  const LiftNode *speeds = lift_node_find(compiler->node, "rotor_speeds");
  bool has_speeds = speeds && !lift_node_is(speeds, "none");
  bool has_target = lift_given(event->go_to.x) || lift_given(event->yaw);
  bool has_attitude = lift_given(event->attitude.x);
  bool steers = has_target || has_attitude || event->land || event->flip >= 0;
  if (steers + has_speeds + event->stop + moves_stick(event) > 1 ||
      (sets_blades(event) && (steers || moves_stick(event))) ||
      (has_attitude && (has_target || event->land)))
    lift_problems_error(compiler->problems, &compiler->node->place, compiler->path,
                        _("its orders contradict each other. Give them at different times."));
  if (!event->follower && !has_target)
    lift_problems_error(compiler->problems, place_of(compiler, "follower"), compiler->path,
                        _("“follower” holds for one event. Put it beside a goto or a yaw."));

  if (event->go_to.z < lift_terrain_get_height(compiler->terrain, event->go_to.x, event->go_to.y))
    lift_problems_warning(compiler->problems, place_of(compiler, "goto"), compiler->path,
                          _("its target is below the ground, so it lands there. Up is positive."));
  if ((has_target || event->land) && compiler->system.world.gravity == 0)
    lift_problems_warning(compiler->problems, &compiler->node->place, compiler->path,
                          _("the autopilot steers against gravity, and there is none. Use "
                            "rotor_speeds."));

  bool raw = !event->follower;
  if (lift_given(event->go_to.x))
    add(compiler, "goto",
        (LiftCommand){.kind = LIFT_COMMAND_GO_TO, .raw = raw, .vector = event->go_to});
  if (lift_given(event->yaw))
    add(compiler, "yaw",
        (LiftCommand){.kind = LIFT_COMMAND_TURN_TO, .raw = raw, .number = event->yaw});
  if (has_attitude)
    add(compiler, "attitude",
        (LiftCommand){.kind = LIFT_COMMAND_ATTITUDE, .vector = event->attitude});
  if (event->flip >= 0)
    add(compiler, "flip", (LiftCommand){.kind = LIFT_COMMAND_FLIP, .index = event->flip});
  if (event->land)
    add(compiler, "land", (LiftCommand){.kind = LIFT_COMMAND_LAND});
  compile_stick(compiler);
  if (has_speeds)
    compile_speeds(compiler, &event->rotor_speeds);
  compile_blades(compiler);
  if (event->stop)
    add(compiler, "stop", (LiftCommand){.kind = LIFT_COMMAND_STOP});
}

static void refuse_unsuited(const Compiler *compiler) {
  const LiftVehicle *vehicle = &compiler->system.vehicle;
  for (int i = 0; i < compiler->node->count && compiler->flies; i += 2) {
    const LiftNode *key = compiler->node->items[i];
    if (!lift_script_event_suits(vehicle, key->text))
      lift_problems_error(
          compiler->problems, &key->place, compiler->path,
          _("a vehicle of the kind “%s” does not take “%s”. Remove it, or use “stick”."),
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
  else if (compiler->node->count == 2)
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
  if (lift_node_find(compiler->node, "caption")) {
    add(compiler, "caption",
        (LiftCommand){.kind = LIFT_COMMAND_CAPTION, .index = (int)captions->len});
    g_ptr_array_add(captions, g_strdup(event->caption.text));
  }
  if (event->camera >= 0)
    add(compiler, "camera", (LiftCommand){.kind = LIFT_COMMAND_CAMERA, .index = event->camera});
}

typedef struct {
  double time;
  int index;
} Entry;

static int compare_times(const void *a, const void *b) {
  double first = ((const Entry *)a)->time;
  double second = ((const Entry *)b)->time;
  return (first > second) - (first < second);
}

/* Events of the same time keep the file's order. A bad time is reported when its event is read. */
static void sort_events(GArray *entries, const LiftNode *events) {
  const LiftParam *at = lift_section_find(&lift_script_event_section, "at").param;
  for (int i = 0; i < events->count; i++) {
    Entry entry = {0, i};
    const LiftNode *time = lift_node_find(events->items[i], "at");
    if (time && time->kind == LIFT_NODE_SCALAR)
      lift_value_parse_number(at, time->text, &entry.time, NULL);
    g_array_append_val(entries, entry);
  }
  g_array_sort(entries, compare_times);
}

static void compile(LiftScript *script, const LiftNode *events, const LiftSetup *setup,
                    const LiftTerrain *terrain, LiftProblems *problems) {
  g_autofree Compiler *compiler = g_new(Compiler, 1);
  compiler->script = script;
  compiler->problems = problems;
  compiler->terrain = terrain;
  compiler->system = setup->system;
  compiler->rotor_count = lift_check_count_rotors(&setup->system, problems);
  compiler->flies = !lift_problems_has_errors(problems);

  GArray *entries = script->entries;
  sort_events(entries, events);
  for (guint i = 0; i < entries->len && !lift_problems_is_full(problems); i++) {
    int index = g_array_index(entries, Entry, i).index;
    char path[32];
    g_snprintf(path, sizeof path, "events.%d", index + 1);
    compiler->node = events->items[index];
    compiler->path = path;
    if (!read_event(compiler))
      continue;
    if (compiler->event.at > setup->duration && lift_script_get_end(script) <= setup->duration)
      lift_problems_warning(problems, &compiler->node->place, path,
                            _("the flight ends before this event. Make “duration” longer."));
    compile_event(compiler);
  }
}

LiftScript *lift_script_new(const LiftNode *events, const LiftSetup *setup,
                            const LiftTerrain *terrain, LiftProblems *problems) {
  LiftScript *script = g_new(LiftScript, 1);
  *script = (LiftScript){
      g_array_new(FALSE, FALSE, sizeof(Entry)), g_array_new(FALSE, FALSE, sizeof(LiftCue)),
      g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
  if (!events || lift_node_is(events, "") || lift_node_is(events, "none"))
    return script;

  if (events->kind != LIFT_NODE_LIST)
    lift_problems_error(problems, &events->place, "events",
                        _("a list belongs here. Start each item with “- ”."));
  else
    compile(script, events, setup, terrain, problems);
  return script;
}

void lift_script_free(LiftScript *script) {
  g_array_unref(script->entries);
  g_array_unref(script->cues);
  g_ptr_array_unref(script->captions);
  g_ptr_array_unref(script->values);
  g_free(script);
}

const LiftCue *lift_script_get_cue(const LiftScript *script, int index) {
  return index < (int)script->cues->len ? &g_array_index(script->cues, LiftCue, index) : NULL;
}

const char *lift_script_get_caption(const LiftScript *script, int index) {
  return index < 0 ? "" : script->captions->pdata[index];
}

int lift_script_count_events(const LiftScript *script) {
  return (int)script->entries->len;
}

double lift_script_get_end(const LiftScript *script) {
  return script->cues->len ? lift_script_get_cue(script, (int)script->cues->len - 1)->time : 0;
}

void lift_script_change_system(const LiftScript *script, double time, LiftSystem *system) {
  const LiftCue *cue = NULL;
  for (int i = 0; (cue = lift_script_get_cue(script, i)) && cue->time <= time; i++)
    if (cue->command.kind == LIFT_COMMAND_SET)
      memcpy(lift_slot_get(cue->command.slot, system), cue->command.value,
             cue->command.slot.param->size);
}

static bool numbers_agree(const double *a, const double *b, int count) {
  for (int i = 0; i < count; i++)
    if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
      return false;
  return true;
}

static bool commands_agree(const LiftScript *script, const LiftCommand *a, const LiftScript *other,
                           const LiftCommand *b) {
  if (a->kind != b->kind || a->index != b->index || a->raw != b->raw)
    return false;
  switch (a->kind) {
  case LIFT_COMMAND_SET:
    return a->slot.offset == b->slot.offset && lift_param_equal(a->slot.param, a->value, b->value);
  case LIFT_COMMAND_CAPTION:
    return g_str_equal(lift_script_get_caption(script, a->index),
                       lift_script_get_caption(other, b->index));
  case LIFT_COMMAND_GO_TO:
  case LIFT_COMMAND_ATTITUDE:
    return lift_vec3_distance(a->vector, b->vector) == 0;
  case LIFT_COMMAND_STICK:
    return numbers_agree(a->axes, b->axes, LIFT_STICK_AXES);
  case LIFT_COMMAND_TURN_TO:
  case LIFT_COMMAND_BLADE_PITCH:
  case LIFT_COMMAND_BLADE_ANGLE:
  case LIFT_COMMAND_DIRECTION:
  case LIFT_COMMAND_ROTOR_SPEED:
    return numbers_agree(&a->number, &b->number, 1);
  default:
    return true;
  }
}

bool lift_script_agrees(const LiftScript *script, const LiftScript *other, gint64 tick,
                        double step) {
  for (int i = 0;; i++) {
    const LiftCue *a = lift_script_get_cue(script, i);
    const LiftCue *b = lift_script_get_cue(other, i);
    bool a_is_past = a && lift_tick_at(a->time, step) <= tick;
    bool b_is_past = b && lift_tick_at(b->time, step) <= tick;
    if (!a_is_past || !b_is_past)
      return a_is_past == b_is_past;
    if (a->time != b->time || !commands_agree(script, &a->command, other, &b->command))
      return false;
  }
}

int lift_script_get_event_index(const LiftScript *script, int rank) {
  return g_array_index(script->entries, Entry, rank).index;
}

double lift_script_get_event_time(const LiftScript *script, int rank) {
  return g_array_index(script->entries, Entry, rank).time;
}
