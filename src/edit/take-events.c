#include "edit/take-events.h"

#include "base/number.h"
#include "schema/value.h"

typedef struct {
  LiftNodePool *pool;
  const LiftDeed *const *deeds;
  guint count, next;
  GPtrArray *event; /* the keys and values of the one in hand */
} Writer;

static const LiftNode *new_word(const Writer *writer, const char *word) {
  return lift_node_new_scalar(writer->pool, (LiftPlace){0}, word);
}

static const LiftNode *new_collection(LiftNodePool *pool, LiftNodeKind kind,
                                      const GPtrArray *items) {
  return lift_node_new(pool, (LiftPlace){0}, kind, (const LiftNode *const *)items->pdata, NULL,
                       (int)items->len);
}

static void put(const Writer *writer, GPtrArray *map, const char *key, const LiftNode *value) {
  g_ptr_array_add(map, (void *)new_word(writer, key));
  g_ptr_array_add(map, (void *)value);
}

static void put_word(const Writer *writer, const char *key, const char *word) {
  put(writer, writer->event, key, new_word(writer, word));
}

static const LiftParam *find_key(const char *key) {
  return lift_section_find(&lift_script_event_section, key).param;
}

static void put_value(const Writer *writer, const char *key, const void *value) {
  put(writer, writer->event, key, lift_value_write(writer->pool, find_key(key), value));
}

/* The next deed, if it is of the same kind and moment as the last. */
static const LiftCommand *peek_at_like(const Writer *writer) {
  const LiftDeed *last = writer->deeds[writer->next - 1];
  const LiftDeed *next = writer->next < writer->count ? writer->deeds[writer->next] : NULL;
  return next && next->tick == last->tick && next->command.kind == last->command.kind
             ? &next->command
             : NULL;
}

/* Gathers those that go on counting from the first. */
static void put_numbers(Writer *writer, const char *key, const LiftCommand *first) {
  LiftNumbers numbers = {1, {first->number}};
  for (const LiftCommand *next;
       numbers.count < find_key(key)->most_count && (next = peek_at_like(writer)) &&
       next->index == first->index + numbers.count;
       writer->next++)
    numbers.values[numbers.count++] = next->number;
  put_value(writer, key, &numbers);
}

static void put_speeds(Writer *writer, const LiftCommand *first) {
  if (first->index != LIFT_ALL_ROTORS)
    put_numbers(writer, "rotor_speeds", first);
  else
    put_value(writer, "rotor_speeds", &(LiftNumbers){lift_given(first->number), {first->number}});
}

static void put_stick(const Writer *writer, const double *axes) {
  const LiftParam *params = find_key("stick")->section->params;
  g_autoptr(GPtrArray) map = g_ptr_array_new();
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    if (lift_given(axes[i]))
      put(writer, map, params[i].field,
          lift_value_write(writer->pool, &params[i], &(double){CLAMP(axes[i], -1, 1)}));
  put(writer, writer->event, "stick", new_collection(writer->pool, LIFT_NODE_MAP, map));
}

typedef struct {
  const Writer *writer;
  const LiftCommand **commands; /* ends with NULL */
  GPtrArray *map;
} Setting;

/* An event cannot name a file, so a 3D model that came by its path is left out. */
static bool put_setting(LiftSlot slot, const char *path, void *data) {
  const Setting *setting = data;
  const void *value = NULL;
  for (const LiftCommand **command = setting->commands; *command; command++)
    if ((*command)->slot.offset == slot.offset && (*command)->slot.param == slot.param)
      value = (*command)->value;
  if (value && !(slot.param->patterns && g_path_is_absolute(value)))
    put(setting->writer, setting->map, path,
        lift_value_write(setting->writer->pool, slot.param, value));
  return true;
}

static void put_settings(Writer *writer, const LiftCommand *first) {
  g_autoptr(GPtrArray) commands = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_ptr_array_add(commands, (void *)first);
  for (const LiftCommand *next; (next = peek_at_like(writer)); writer->next++)
    g_ptr_array_add(commands, (void *)next);
  g_autoptr(GPtrArray) map = g_ptr_array_new();
  lift_section_walk(&lift_system_section, put_setting,
                    &(Setting){writer, (const LiftCommand **)commands->pdata, map});
  if (map->len > 0)
    put(writer, writer->event, "set", new_collection(writer->pool, LIFT_NODE_MAP, map));
}

/* The commands that are one key with the value that they hold. */
static const struct {
  const char *key;
  size_t offset; /* within the command; 0 for a switch that is on */
} plain_keys[] = {
    [LIFT_COMMAND_GO_TO] = {"goto", offsetof(LiftCommand, vector)},
    [LIFT_COMMAND_TURN_TO] = {"yaw", offsetof(LiftCommand, number)},
    [LIFT_COMMAND_MOVE_ON] = {"velocity", offsetof(LiftCommand, vector)},
    [LIFT_COMMAND_ATTITUDE] = {"attitude", offsetof(LiftCommand, vector)},
    [LIFT_COMMAND_RATES] = {"rates", offsetof(LiftCommand, vector)},
    [LIFT_COMMAND_MOMENT] = {"moment", offsetof(LiftCommand, vector)},
    [LIFT_COMMAND_HOLD] = {"hold", 0},
    [LIFT_COMMAND_FLIP] = {"flip", offsetof(LiftCommand, index)},
    [LIFT_COMMAND_LAND] = {"land", 0},
    [LIFT_COMMAND_STOP] = {"stop", 0},
    [LIFT_COMMAND_BLADE_ANGLE] = {"blade_angle", offsetof(LiftCommand, number)},
    [LIFT_COMMAND_DIRECTION] = {"direction", offsetof(LiftCommand, number)},
    [LIFT_COMMAND_STICK_MODE] = {"mode", offsetof(LiftCommand, index)},
    [LIFT_COMMAND_GEAR] = {"gear", offsetof(LiftCommand, index)},
    [LIFT_COMMAND_RETUNE] = {"retune", 0},
    [LIFT_COMMAND_CAMERA] = {"camera", offsetof(LiftCommand, index)},
    [LIFT_COMMAND_RESUME] = {"resume", 0},
};

static void put_command(Writer *writer, const LiftCommand *command) {
  LiftCommandKind kind = command->kind;
  if (kind == LIFT_COMMAND_SET)
    put_settings(writer, command);
  else if (kind == LIFT_COMMAND_STICK)
    put_stick(writer, command->axes);
  else if (kind == LIFT_COMMAND_ROTOR_SPEED)
    put_speeds(writer, command);
  else if (kind == LIFT_COMMAND_BLADE_PITCH)
    put_numbers(writer, command->index < LIFT_BLADE_ROLL ? "collective" : "cyclic", command);
  else if (kind == LIFT_COMMAND_FAIL_ROTOR)
    put_value(writer, "fail_rotor", &(double){command->index + 1});
  else if (plain_keys[kind].offset > 0)
    put_value(writer, plain_keys[kind].key, (const char *)command + plain_keys[kind].offset);
  else if (plain_keys[kind].key)
    put_word(writer, plain_keys[kind].key, "on");

  if (lift_command_has_thrust(command) && lift_given(command->thrust))
    put_value(writer, "thrust", &command->thrust);
  if (command->raw)
    put_word(writer, "follower", "off");
  if (lift_command_steers(command) || kind == LIFT_COMMAND_RESUME)
    put_word(writer, "by_hand", "on");
}

static void add_deeds(LiftNodePool *pool, const LiftTake *take, GPtrArray *events) {
  g_autoptr(GPtrArray) event = g_ptr_array_new();
  Writer writer = {pool, (const LiftDeed *const *)take->deeds->pdata, take->deeds->len, 0, event};
  while (writer.next < writer.count) {
    const LiftDeed *deed = writer.deeds[writer.next++];
    g_ptr_array_set_size(event, 0);
    put_word(&writer, "at",
             lift_number_format((double)deed->tick * take->start->setup.step, 14).text);
    put_command(&writer, &deed->command);
    if (event->len > 2)
      g_ptr_array_add(events, (void *)new_collection(pool, LIFT_NODE_MAP, event));
  }
}

static gint64 find_takeover(const LiftTake *take) {
  for (guint i = 0; i < take->deeds->len; i++) {
    const LiftDeed *deed = take->deeds->pdata[i];
    if (lift_command_takes_over(&deed->command))
      return deed->tick;
  }
  return G_MAXINT64;
}

static bool is_by_hand(const LiftNode *event) {
  const LiftNode *node = lift_node_find(event, "by_hand");
  bool by_hand = false;
  return node && lift_value_parse(find_key("by_hand"), node->text, &by_hand, NULL) && by_hand;
}

/* Left out are those that were never reached, and an earlier take's from where the user took over.
 */
static void add_scripted(const LiftTake *take, GPtrArray *events) {
  const LiftScript *script = take->course->script;
  const LiftNode *list = lift_node_find(take->course->root, "events");
  gint64 takeover = find_takeover(take);
  for (int rank = 0; rank < lift_script_count_events(script); rank++) {
    const LiftNode *event = list->items[lift_script_get_event_index(script, rank)];
    gint64 tick = lift_tick_at(lift_script_get_event_time(script, rank), take->start->setup.step);
    if (tick <= take->end_tick && !(tick > takeover && is_by_hand(event)))
      g_ptr_array_add(events, (void *)event);
  }
}

const LiftNode *lift_take_list_events(LiftNodePool *pool, const LiftTake *take) {
  g_autoptr(GPtrArray) events = g_ptr_array_new();
  add_scripted(take, events);
  add_deeds(pool, take, events);
  return new_collection(pool, LIFT_NODE_LIST, events);
}
