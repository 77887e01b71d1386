#include "log/csv-titles.h"

#include "sim/signals.h"

/* Titles are compared in small letters, without all that is no letter or digit. A vector's are one
 * of its stems followed by each ending of one set. Earlier stems win. */

typedef struct {
  const char *endings[4];
  int frame; /* as in the options */
  bool is_numbered;
} Endings;

/* clang-format off */
static const Endings of_world[] = {
    {{"x", "y", "z"}, 0, false}, {{"0", "1", "2"}, 0, false}, {{"n", "e", "d"}, 2, false},
    {{"north", "east", "down"}, 2, false}, {{"e", "n", "u"}, 1, false},
    {{"east", "north", "up"}, 1, false}, {{NULL}, 0, false}};
static const Endings of_body[] = {
    {{"x", "y", "z"}, 0, false}, {{"0", "1", "2"}, 0, false}, {{"p", "q", "r"}, 0, false},
    {{"roll", "pitch", "yaw"}, 0, false}, {{NULL}, 0, false}};
static const Endings of_angles[] = {
    {{"roll", "pitch", "yaw"}, 0, false}, {{"phi", "theta", "psi"}, 0, false},
    {{"roll", "pitch", "heading"}, 2, false}, {{"roll", "pitch", "compassheading"}, 2, false},
    {{NULL}, 0, false}};
static const Endings of_rates[] = {
    {{"p", "q", "r"}, 0, false}, {{"rollspeed", "pitchspeed", "yawspeed"}, 0, false},
    {{"rollrate", "pitchrate", "yawrate"}, 0, false}, {{NULL}, 0, false}};
static const Endings of_quaternion[] = {
    {{"w", "x", "y", "z"}, 0, false}, {{"0", "1", "2", "3"}, 0, true},
    {{"1", "2", "3", "4"}, 0, true}, {{NULL}, 0, false}};

static const struct {
  const char *signal;
  const Endings *endings;
  const char *stems; /* between spaces; "-" is the empty one */
} vectors[] = {
    {"position.x", of_world, "position pos p poseposition fieldposeposition "
     "fieldposeposeposition localposition prsr stateestimate eststateestimate - t"},
    {"velocity.x", of_world, "velocity vel v speed twistlinear fieldtwisttwistlinear vrsr "
     "stateestimatev"},
    {"quaternion.w", of_quaternion, "quaternion quat q orientation poseorientation "
     "fieldposeorientation fieldposeposeorientation qrs attitudeq stateestimateq"},
    {"attitude.roll", of_angles, "attitude att euler - angle osd stabilizer stateestimate"},
    {"rate.p", of_body, "rate angularvelocity angvel omega gyro gyr gyrorad imugyro gyroadc w "
     "wrss xyz fieldangularvelocity"},
    {"rate.p", of_rates, "-"},
    {"accelerometer.x", of_body, "accelerometer accelerometerms2 accel acc accb imuacc arss "
     "linearacceleration fieldlinearacceleration"},
    {"acceleration.x", of_world, "acceleration"},
    {"setpoint.x", of_world, "setpoint sp ref target ctrltarget spctrltarget posdes"},
};

static const char *const singles[][2] = {
    {"time", "time t timestamp timestamps times timesec timeus timems timens timeusec timebootms "
     "stamp elapsed elapsedtime flytime zeit temps datetime utc dateandtime date"},
    {"latitude", "latitude lat gpslat gpslatitude osdlatitude latitudedeg"},
    {"longitude", "longitude lon lng long gpslon gpslongitude osdlongitude longitudedeg"},
    {"altitude", "heightabovetakeoff relativealt relalt altitude alt height osdheight höhe"},
    {"battery.voltage", "batteryvoltage voltage voltagev volt vbat vbatt vbatlatest pmvbat "
     "pwrpmvbat"},
    {"battery.current", "batterycurrent current currenta curr amperage amperagelatest ibat"},
    {"battery.charge", "batterycharge batterypercent batteryremaining remaining soc"},
};

/* A motor's number stands for the %d. */
static const char *const motors[][2] = {
    {"speed", "rotor%dspeed rpm%d motor%drpm motorrpm%d rotor%drpm m%drpm esc%drpm esc%descrpm"},
    {"output", "rotor%doutput motor%d motorm%d motormotorm%d pwm%d m%d u%d"},
};
/* clang-format on */

typedef struct {
  const LiftTable *head;
  LiftCsvRole *roles;
  GHashTable *columns; /* from 1, by what their titles come to, with and without their units */
} Header;

static char *squeeze(const char *title) {
  GString *plain = g_string_new(NULL);
  for (const char *at = title; *at; at = g_utf8_next_char(at))
    if (g_unichar_isalnum(g_utf8_get_char(at)))
      g_string_append_unichar(plain, g_unichar_tolower(g_utf8_get_char(at)));
  return g_string_free(plain, FALSE);
}

static void index_titles(const Header *header) {
  for (int by_name = 0; by_name < 2; by_name++)
    for (int i = 0; i < lift_table_count_columns(header->head); i++) {
      const LiftColumn *column = lift_table_get_column(header->head, i);
      g_autofree char *key = squeeze(by_name ? column->name : column->title);
      if (!*header->roles[i].signal && !g_str_has_prefix(column->title, "log.") &&
          !g_hash_table_contains(header->columns, key))
        g_hash_table_insert(header->columns, g_steal_pointer(&key), GINT_TO_POINTER(i + 1));
    }
}

/* One that has no role yet, or -1. */
static int find_free(const Header *header, const char *stem, const char *ending) {
  g_autofree char *key = g_strconcat(g_str_equal(stem, "-") ? "" : stem, ending, NULL);
  int column = GPOINTER_TO_INT(g_hash_table_lookup(header->columns, key)) - 1;
  return column >= 0 && !*header->roles[column].signal ? column : -1;
}

static bool is_cast(const Header *header, const char *signal) {
  return lift_csv_roles_find(header->roles, lift_table_count_columns(header->head), signal) >= 0;
}

/* "TimeUS" and "time_ns" have theirs in the name. */
static const char *find_unit_of_time(const char *title) {
  static const char *const endings[][2] = {{"timeus", "us"}, {"usec", "us"},   {"timems", "ms"},
                                           {"bootms", "ms"}, {"timens", "ns"}, {"stampns", "ns"}};
  g_autofree char *plain = squeeze(title);
  for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
    if (g_str_has_suffix(plain, endings[i][0]))
      return endings[i][1];
  return "";
}

/* A unit in brackets that we do not know must not pass for none. */
void lift_csv_titles_cast(LiftCsvRole *role, const char *signal, const LiftColumn *column) {
  bool fits = *column->unit && !isnan(lift_csv_role_get_factor(signal, column->unit));
  const char *unit =
      fits || (*column->unit && strpbrk(column->title, "([") && !g_ascii_isdigit(*column->unit))
          ? column->unit
      : g_str_equal(signal, "time") ? find_unit_of_time(column->title)
                                    : "";
  *role = (LiftCsvRole){0};
  g_strlcpy(role->signal, signal, sizeof role->signal);
  g_strlcpy(role->unit, strlen(unit) < sizeof role->unit ? unit : "?", sizeof role->unit);
}

static LiftCsvRole *cast(const Header *header, int column, const char *signal) {
  lift_csv_titles_cast(&header->roles[column], signal, lift_table_get_column(header->head, column));
  return &header->roles[column];
}

static bool cast_vector(const Header *header, const LiftSignal *group, int count, const char *stem,
                        const Endings *set) {
  int columns[LIFT_LARGEST_GROUP];
  for (int i = 0; i < count; i++)
    if ((columns[i] = find_free(header, stem, set->endings[i])) < 0)
      return false;
  for (int i = 0; i < count; i++) {
    LiftCsvRole *role = cast(header, columns[i], group[i].name);
    role->frame = set->frame;
    role->is_numbered = set->is_numbered;
  }
  return true;
}

/* Our own names need not come all together, and nor need a bare x, y and z. */
static void recognize_vector(const Header *header, size_t index) {
  LiftSignal group[LIFT_LARGEST_GROUP];
  int count = lift_signals_describe(vectors[index].signal, 0, group);
  g_auto(GStrv) stems = g_strsplit(vectors[index].stems, " ", -1);
  for (int i = 0; i < count; i++)
    if (is_cast(header, group[i].name))
      return;
  for (char **stem = stems; *stem; stem++)
    for (const Endings *set = vectors[index].endings; set->endings[0]; set++)
      if (!(g_str_equal(*stem, "-") && g_ascii_isdigit(*set->endings[0])) &&
          cast_vector(header, group, count, *stem, set))
        return;
  for (int i = 0; i < count; i++) {
    g_autofree char *own = squeeze(group[i].name);
    int column = find_free(header, own, "");
    column = column < 0 && (index == 0 || vectors[index].endings == of_angles)
                 ? find_free(header, "-", vectors[index].endings->endings[i])
                 : column;
    if (column >= 0)
      cast(header, column, group[i].name);
  }
}

static void recognize_single(const Header *header, const char *signal, const char *titles) {
  g_auto(GStrv) stems = g_strsplit(titles, " ", -1);
  for (char **stem = stems; *stem && !is_cast(header, signal); stem++)
    if (find_free(header, *stem, "") >= 0)
      cast(header, find_free(header, *stem, ""), signal);
}

static int find_motor(const Header *header, const char *pattern, int number) {
  g_autoptr(GString) title = g_string_new(pattern);
  g_autofree char *digits = g_strdup_printf("%d", number);
  g_string_replace(title, "%d", digits, 1);
  return find_free(header, title->str, "");
}

/* They may count from 0. Two at least, or it may be anything. */
static void recognize_motors(const Header *header, const char *quantity, const char *titles) {
  g_auto(GStrv) patterns = g_strsplit(titles, " ", -1);
  g_autofree char *first = g_strconcat("rotor.1.", quantity, NULL);
  for (char **pattern = patterns; *pattern && !is_cast(header, first); pattern++) {
    int base = find_motor(header, *pattern, 0) < 0;
    bool are_many = find_motor(header, *pattern, base + 1) >= 0;
    for (int i = 0, column = 0;
         are_many && i < LIFT_MAX_ROTORS && (column = find_motor(header, *pattern, base + i)) >= 0;
         i++) {
      g_autofree char *signal = g_strdup_printf("rotor.%d.%s", i + 1, quantity);
      LiftCsvRole *role = cast(header, column, signal);
      if (!*role->unit && strstr(*pattern, "rpm"))
        g_strlcpy(role->unit, "rpm", sizeof role->unit);
    }
  }
}

void lift_csv_titles_recognize(const LiftTable *head, LiftCsvRole *roles) {
  g_autoptr(GHashTable) columns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Header header = {head, roles, columns};
  index_titles(&header);
  for (size_t i = 0; i < G_N_ELEMENTS(singles); i++)
    recognize_single(&header, singles[i][0], singles[i][1]);
  for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++)
    recognize_vector(&header, i);
  for (size_t i = 0; i < G_N_ELEMENTS(motors); i++)
    recognize_motors(&header, motors[i][0], motors[i][1]);
}
