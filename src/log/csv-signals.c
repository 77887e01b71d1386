#include "log/csv-signals.h"

#include "sim/signals.h"

typedef struct {
  LiftLog *log;
  LiftCsvRole *roles;
  int count;
  const LiftTable *head;
  const LiftCsvOptions *options;
} Table;

static const char *const *const quaternion =
    LIFT_WORDS("quaternion.w", "quaternion.x", "quaternion.y", "quaternion.z");

static LiftCsvRole *find(const Table *table, const char *signal) {
  int column = lift_csv_roles_find(table->roles, table->count, signal);
  return column < 0 ? NULL : &table->roles[column];
}

static LiftField *get_raw(const LiftCsvRole *role) {
  return &g_array_index(role->stream->fields, LiftField, role->field);
}

static LiftField get_field(const LiftCsvRole *role) {
  return lift_field_scale(*get_raw(role), lift_csv_role_get_factor(role->signal, role->unit));
}

typedef struct {
  double mean, square, largest; /* of the finite values; zeros without any */
} Figures;

static Figures measure(const LiftCsvRole *role) {
  Figures figures = {0};
  double count = 0;
  for (size_t row = 0; role && row < role->stream->count; row++) {
    double value = lift_field_read(get_raw(role), row);
    if (!isfinite(value))
      continue;
    figures.mean += (value - figures.mean) / ++count;
    figures.square += (value * value - figures.square) / count;
    figures.largest = fmax(figures.largest, fabs(value));
  }
  return figures;
}

/* Leaving out. */

static bool has_quaternion(const Table *table) {
  for (int i = 0; i < 4; i++)
    if (!find(table, quaternion[i]) ||
        find(table, quaternion[i])->stream != find(table, *quaternion)->stream)
      return false;
  return true;
}

/* A quaternion says more surely what angles do, and x, y and z what a place on the globe does. */
static void drop_unusable(const Table *table) {
  for (int i = 0; i < table->count; i++) {
    LiftCsvRole *role = &table->roles[i];
    g_autofree char *label = lift_table_dup_column_label(table->head, i);
    bool is_foreign = *role->unit && isnan(lift_csv_role_get_factor(role->signal, role->unit));
    if (is_foreign)
      lift_log_warn(table->log, _("The unit of %s is unknown, so it is not taken for %s."), label,
                    role->signal);
    bool is_wordy = role->stream && get_raw(role)->labels && !g_str_equal(role->signal, "phase");
    if (!g_str_equal(role->signal, "time") && (is_foreign || is_wordy || !role->stream))
      *role->signal = '\0';
  }
  bool knows_attitude = has_quaternion(table);
  bool knows_place[] = {find(table, "position.x"), find(table, "position.z")};
  for (LiftCsvRole *role = table->roles; role < table->roles + table->count; role++) {
    int place = lift_words_find(role->signal, LIFT_CSV_PLACES);
    if (!role->is_ours && !role->is_chosen &&
        ((knows_attitude && g_str_has_prefix(role->signal, "attitude.")) ||
         (place >= 0 && knows_place[place / 2])))
      *role->signal = '\0';
  }
}

/* The order of a quaternion. */

/* Near level, its x and y are small; and many a recording starts at no turn at all. */
static void order_quaternion(const Table *table) {
  if (!has_quaternion(table) || !find(table, *quaternion)->is_numbered)
    return;
  LiftCsvRole *parts[4];
  for (int i = 0; i < 4; i++)
    parts[i] = find(table, quaternion[i]);
  double first = measure(parts[0]).square;
  double third = measure(parts[2]).square;
  bool starts_unturned = lift_field_read(get_raw(parts[3]), 0) > 0.999;
  bool w_is_last =
      table->options->order ? table->options->order == 2 : third > first || starts_unturned;
  for (int i = 0; w_is_last && i < 4; i++)
    g_strlcpy(parts[i]->signal, quaternion[(i + 1) % 4], sizeof parts[i]->signal);
  if (!table->options->order)
    lift_log_assume(table->log,
                    _("The quaternion was taken in the order %s, which suits a vehicle that starts "
                      "level."),
                    w_is_last ? "x, y, z, w" : "w, x, y, z");
}

/* Units. */

static const char *guess_unit(const char *signal, LiftUnit kind, Figures figures) {
  if (lift_csv_role_is_on_globe(signal))
    return figures.largest > 360 ? "degE7" : "deg";
  if (kind == LIFT_DEGREE && figures.largest < 2 * G_PI + 0.01)
    return "rad";
  if (kind == LIFT_DEGREE_PER_SECOND && figures.largest < 40)
    return "rad/s";
  if (g_str_has_prefix(signal, "accelerometer") && figures.square < 9)
    return "g";
  if ((kind == LIFT_VOLT && figures.largest > 2000) ||
      (kind == LIFT_AMPERE && figures.largest > 1000))
    return kind == LIFT_VOLT ? "mV" : "mA";
  return kind == LIFT_PERCENT && figures.largest <= 1 ? "fraction" : lift_unit_get_name(kind);
}

/* The parts of a vector get one unit, from all their values. */
static void guess_units_of(const Table *table, const LiftCsvRole *role, GString *guesses) {
  LiftSignal group[LIFT_LARGEST_GROUP] = {0};
  int count = lift_signals_describe(role->signal, 0, group);
  LiftUnit kind = LIFT_UNITLESS;
  lift_csv_role_get_kind(role->signal, &kind);
  if (count == 0)
    g_strlcpy(group[count++].name, role->signal, sizeof group->name);
  Figures all = {0};
  for (int i = 0; i < count; i++) {
    Figures own = measure(find(table, group[i].name));
    all = (Figures){0, all.square + own.square, fmax(all.largest, own.largest)};
  }
  if (kind == LIFT_DEGREE && count == 3) /* in radians, a pitch stays within a quarter turn */
    all.largest = fmax(all.largest, 4 * measure(find(table, group[1].name)).largest);
  const char *unit = guess_unit(role->signal, kind, all);
  for (int i = 0; i < count; i++) {
    LiftCsvRole *part = find(table, group[i].name);
    if (part && !*part->unit)
      g_strlcpy(part->unit, unit, sizeof part->unit);
  }
  int length = (int)(count > 1 ? strcspn(role->signal, ".") : strlen(role->signal));
  g_string_append_printf(guesses, _("%s%.*s in %s"), guesses->len ? ", " : "", length, role->signal,
                         unit);
}

static void guess_units(const Table *table) {
  g_autoptr(GString) guesses = g_string_new(NULL);
  for (const LiftCsvRole *role = table->roles; role < table->roles + table->count; role++) {
    LiftUnit kind = LIFT_UNITLESS;
    if (lift_csv_role_get_kind(role->signal, &kind) && kind != LIFT_UNITLESS &&
        kind != LIFT_SECOND && !*role->unit)
      guess_units_of(table, role, guesses);
  }
  if (guesses->len > 0)
    lift_log_assume(table->log, _("Where the header has no unit, these were taken: %s."),
                    guesses->str);
}

/* The frame. */

static bool has_frame(const LiftCsvRole *role) {
  LiftSignal group[LIFT_LARGEST_GROUP];
  return lift_signals_describe(role->signal, 0, group) > 0 && group->has_frame;
}

static LiftFrame guess_frame(const Table *table, const char **reason) {
  for (const LiftCsvRole *role = table->roles; role < table->roles + table->count; role++)
    if (role->frame && has_frame(role)) {
      *reason = _("other titles name it");
      return role->frame - 1;
    }
  const LiftCsvRole *time = find(table, "time");
  Figures felt = measure(find(table, "accelerometer.z"));
  double height = measure(find(table, "position.z")).mean;
  if (felt.mean * felt.mean > 0.5 * felt.square) {
    *reason = _("the accelerometer's z has that sign at rest");
    return felt.mean < 0 ? LIFT_FRAME_NED : LIFT_FRAME_ENU;
  }
  if (fabs(height) > 0.3) {
    *reason = _("the flight is then above its origin");
    return height < 0 ? LIFT_FRAME_NED : LIFT_FRAME_ENU;
  }
  bool is_autopilot =
      find(table, "latitude") || (time && g_strv_contains(LIFT_WORDS("µs", "us"), time->unit));
  *reason =
      is_autopilot ? _("the table looks like an autopilot's") : _("nothing speaks against it");
  return is_autopilot ? LIFT_FRAME_NED : LIFT_FRAME_ENU;
}

static void settle_frame(const Table *table) {
  const char *reason = NULL;
  LiftFrame frame =
      table->options->frame ? (LiftFrame)(table->options->frame - 1) : guess_frame(table, &reason);
  for (LiftCsvRole *role = table->roles; role < table->roles + table->count; role++) {
    if (!role->frame && has_frame(role) && reason)
      lift_log_assume(table->log, _("The frame was taken as %s, with z %s, since %s."),
                      lift_frame_get_name(frame), frame == LIFT_FRAME_NED ? _("down") : _("up"),
                      reason);
    if (!role->frame || table->options->frame)
      role->frame = (int)frame + 1;
  }
}

/* Mapping. */

static void map_quaternion(const Table *table) {
  LiftField fields[4];
  for (int i = 0; i < 4; i++)
    fields[i] = get_field(find(table, quaternion[i]));
  const LiftCsvRole *first = find(table, *quaternion);
  lift_log_map_quaternion(table->log, "attitude.roll", first->frame - 1, first->stream, fields);
}

static void map_places(const Table *table) {
  const LiftCsvRole *north = find(table, "latitude");
  const LiftCsvRole *east = find(table, "longitude");
  const LiftCsvRole *up = find(table, "altitude");
  if (north && east && north->stream == east->stream &&
      lift_log_map_globe(table->log, north->stream, get_field(north), get_field(east)))
    lift_log_assume(table->log, _("The position counts from the first latitude and longitude."));
  if (up && lift_log_map(table->log, "position.z", LIFT_FRAME_ENU, up->stream, get_field(up)) &&
      north && east && north->stream == east->stream)
    lift_log_require_fix(table->log, "position.z", north->stream, get_field(north),
                         get_field(east));
}

/* A column of ours is not there a second time, under "log.". */
static void map_columns(const Table *table) {
  bool takes_quaternion = has_quaternion(table);
  for (LiftCsvRole *role = table->roles; role < table->roles + table->count; role++) {
    if (!*role->signal || !role->stream)
      continue;
    bool is_turn = takes_quaternion && g_strv_contains(quaternion, role->signal);
    lift_log_reserve(table->log, role->signal);
    bool is_mapped = is_turn || lift_log_map(table->log, role->signal, role->frame - 1,
                                             role->stream, get_field(role));
    if (role->is_ours && (is_mapped || g_str_equal(role->signal, "time")))
      get_raw(role)->is_hidden = true;
    if (g_str_has_prefix(role->signal, "rotor.") && !role->is_ours && !role->is_chosen)
      lift_log_assume(table->log,
                      _("The rotors keep the table's order, which need not be that of a "
                        "simulated vehicle."));
    if (g_str_has_prefix(role->signal, "rotor."))
      table->log->craft.rotor_count =
          MAX(table->log->craft.rotor_count,
              (int)g_ascii_strtoll(role->signal + strlen("rotor."), NULL, 10));
  }
  if (takes_quaternion)
    map_quaternion(table);
}

void lift_csv_signals_map(LiftLog *log, LiftCsvRole *roles, const LiftTable *head,
                          const LiftCsvOptions *options) {
  Table table = {log, roles, lift_table_count_columns(head), head, options};
  drop_unusable(&table);
  order_quaternion(&table);
  guess_units(&table);
  settle_frame(&table);
  map_columns(&table);
  map_places(&table);
  lift_log_map_the_rest(log);
  for (int i = 0; i < table.count; i++) {
    LiftColumnUse use = {*roles[i].signal ? lift_log_keep(log, roles[i].signal) : NULL,
                         lift_log_keep(log, *roles[i].signal ? roles[i].unit : "")};
    g_array_append_val(log->uses, use);
  }
}
