#include "sim/dress.h"

#include <string.h>

typedef struct {
  LiftDress *dress;
  const LiftRole *role;
  const LiftWearer *wearer;
  const LiftSignals *signals;
  GString *warnings;

  LiftModel *model;
  LiftBinding *bindings; /* for each joint; one without a signal stays still */
  GArray *pivots;        /* LiftVec3, of the joints that rotors turn, each place once */
  int *nearest_rotors;   /* for each of those */
} Tailor;

G_GNUC_PRINTF(2, 3)
static void warn(const Tailor *tailor, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *line = g_strdup_printf("%s: %s\n", tailor->role->path, cause);
  if (!strstr(tailor->warnings->str, line))
    g_string_append(tailor->warnings, line);
}

static int count_bindings(const LiftRole *role) {
  return role->bindings ? role->bindings->count : 0;
}

/* A part that is bound and in no group gets one: about its centre and the up axis. */
static LiftModel *add_missing_groups(const LiftModel *model, const LiftRole *role) {
  LiftManifest *manifest = lift_manifest_copy(model->manifest);
  LiftAxis up = role->fitting->up >= 0 ? (LiftAxis)role->fitting->up : lift_model_get_up(model);
  for (int i = 0; i < count_bindings(role); i++) {
    const char *name = role->bindings->items[i].part.text;
    g_autoptr(GArray) joints = lift_model_find_joints(model, name, NULL);
    bool is_repeated = false;
    for (int j = 0; j < i; j++)
      is_repeated |= g_str_equal(name, role->bindings->items[j].part.text);
    if (!joints || joints->len > 0 || is_repeated)
      continue;
    LiftGroup *group = lift_manifest_add_group(manifest);
    lift_group_add_member(group, name, 0);
    group->pivot = model->mesh->parts[lift_mesh_find_part(model->mesh, name)].center;
    group->hinge.axis = lift_axis_get_vector(up);
  }
  return lift_model_new(model->mesh, manifest, &model->origin, NULL);
}

/* A parked copy of a vehicle should not mimic the one that flies. */
static void choose_bindings(Tailor *tailor) {
  const LiftModel *model = tailor->model;
  for (int joint = 0; joint < model->joint_count; joint++) {
    const LiftName *signal = &lift_model_get_group(model, joint)->hinge.signal;
    if (tailor->wearer->vehicle || lift_words_equal(signal->text, "time"))
      tailor->bindings[joint] = (LiftBinding){.signal = *signal, .to = NAN};
  }
  for (int i = 0; i < count_bindings(tailor->role); i++) {
    const LiftBinding *binding = &tailor->role->bindings->items[i];
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) joints = lift_model_find_joints(model, binding->part.text, &error);
    if (!joints)
      warn(tailor, "%s", error->message);
    for (guint j = 0; joints && j < joints->len; j++)
      tailor->bindings[g_array_index(joints, int, j)] = *binding;
  }
}

static bool wants_nearest_rotor(const Tailor *tailor, int joint) {
  return lift_words_equal(tailor->bindings[joint].signal.text, LIFT_NEAREST_ROTOR);
}

static guint find_pivot(const Tailor *tailor, int joint) {
  LiftVec3 pivot = lift_model_get_group(tailor->model, joint)->pivot;
  guint index = 0;
  while (index < tailor->pivots->len &&
         lift_vec3_distance(pivot, g_array_index(tailor->pivots, LiftVec3, index)) > 0)
    index++;
  return index;
}

static void list_pivots(Tailor *tailor) {
  for (int joint = 0; joint < tailor->model->joint_count; joint++)
    if ((wants_nearest_rotor(tailor, joint) ||
         lift_roles_read_rotor(tailor->bindings[joint].signal.text) >= 0) &&
        find_pivot(tailor, joint) == tailor->pivots->len)
      g_array_append_val(tailor->pivots, lift_model_get_group(tailor->model, joint)->pivot);
}

/* It turns the way that the rotor does, wherever the group's axis points. */
static void bind_rotor(const Tailor *tailor, int joint, int rotor) {
  const LiftShape *shape = tailor->wearer->vehicle;
  LiftCostume *costume = tailor->dress->costume;
  if (!shape || rotor < 0 || rotor >= shape->rotor_count) {
    warn(tailor, _("it has no such rotor to turn “%s”. Bind that to “time”, or to “none”."),
         tailor->model->mesh->names[tailor->model->joints[joint].part]);
    return;
  }
  LiftVec3 axis =
      lift_quat_rotate(costume->seat.turn, lift_model_get_group(tailor->model, joint)->hinge.axis);
  double sense = axis.z < 0 ? shape->spins[rotor] : -shape->spins[rotor];
  LiftLever lever = {joint, true, rotor, sense, 0, -INFINITY, INFINITY};
  g_array_append_val(costume->levers, lever);
}

static int find_source(const LiftDress *dress, LiftSignalSource source) {
  int index = 0;
  while (index < dress->source_count && dress->sources[index].offset != source.offset)
    index++;
  return index;
}

static LiftLever make_lever(const LiftBinding *binding, const LiftHinge *hinge, LiftUnit unit) {
  LiftLever lever = {.least = -INFINITY, .most = INFINITY};
  bool is_angle = unit == LIFT_DEGREE && !lift_given(binding->to);
  double travel = lift_hinge_get_travel(hinge);
  double to = lift_given_or(binding->to, unit == LIFT_PERCENT ? 100 : 1);
  lever.gain = is_angle ? lift_unit_to_si(LIFT_DEGREE, 1) : travel / (to - binding->from);
  lever.bias = -binding->from * lever.gain;
  if (is_angle || hinge->limit == 0)
    return lever;
  /* A stick moves a control surface both ways. */
  double other_end = lift_given(binding->to) ? 0 : -travel;
  lever.least = fmin(travel, other_end);
  lever.most = fmax(travel, other_end);
  return lever;
}

static void bind_signal(const Tailor *tailor, int joint) {
  const LiftBinding *binding = &tailor->bindings[joint];
  const char *name = binding->signal.text;
  LiftDress *dress = tailor->dress;
  int column = lift_signals_find(tailor->signals, name);
  if (column < 0) {
    /* The scenario has warned of its own bindings, and a bundle may well have a gimbal to spare. */
    if (!*binding->part.text && lift_words_find(name, LIFT_USUAL_SIGNALS) < 0)
      warn(tailor, _("its bundle asks for “%s”, and this flight has no such signal."), name);
    return;
  }
  LiftLever lever = make_lever(binding, &lift_model_get_group(tailor->model, joint)->hinge,
                               tailor->signals->list[column].unit);
  lever.joint = joint;
  lever.source = find_source(dress, tailor->signals->sources[column]);
  if (lever.source == LIFT_MAX_READINGS) {
    warn(tailor, _("it follows more signals than the limit of %d, so “%s” moves nothing."),
         LIFT_MAX_READINGS, name);
    return;
  }
  dress->sources[lever.source] = tailor->signals->sources[column];
  dress->source_count = MAX(dress->source_count, lever.source + 1);
  g_array_append_val(dress->costume->levers, lever);
}

static void bind_joint(const Tailor *tailor, int joint) {
  const char *signal = tailor->bindings[joint].signal.text;
  if (!*signal || lift_words_equal(signal, "none"))
    return;
  if (!lift_hinge_has_axis(&lift_model_get_group(tailor->model, joint)->hinge))
    warn(tailor, _("“%s” has no axis to turn about. Give its group one in the model viewer."),
         tailor->model->mesh->names[tailor->model->joints[joint].part]);
  else if (wants_nearest_rotor(tailor, joint))
    bind_rotor(tailor, joint,
               tailor->nearest_rotors ? tailor->nearest_rotors[find_pivot(tailor, joint)] : -1);
  else if (lift_roles_read_rotor(signal) >= 0)
    bind_rotor(tailor, joint, lift_roles_read_rotor(signal));
  else
    bind_signal(tailor, joint);
}

void lift_dress_init(LiftDress *dress, const LiftModel *model, const LiftRole *role,
                     const LiftWearer *wearer, const LiftSignals *signals, GString *warnings) {
  g_autoptr(LiftModel) grouped = add_missing_groups(model, role);
  g_autofree LiftBinding *bindings = g_new0(LiftBinding, grouped->joint_count);
  g_autoptr(GArray) pivots = g_array_new(FALSE, FALSE, sizeof(LiftVec3));
  Tailor tailor = {dress, role, wearer, signals, warnings, grouped, bindings, pivots, NULL};
  *dress = (LiftDress){.costume = lift_costume_new(grouped)};
  choose_bindings(&tailor);
  list_pivots(&tailor);
  lift_seat_fit(dress->costume, role->fitting, wearer, pivots);

  g_autofree int *nearest_rotors = g_new(int, pivots->len);
  if (wearer->vehicle && wearer->vehicle->rotor_count > 0) {
    lift_seat_match_rotors(dress->costume, wearer->vehicle, pivots, nearest_rotors);
    tailor.nearest_rotors = nearest_rotors;
  }
  for (int joint = 0; joint < grouped->joint_count; joint++)
    bind_joint(&tailor, joint);
  lift_costume_finish(dress->costume);
}

void lift_dress_clear(LiftDress *dress) {
  g_clear_pointer(&dress->costume, lift_costume_unref);
  dress->source_count = 0;
}

void lift_dress_read(const LiftDress *dress, const LiftState *state,
                     double readings[LIFT_MAX_READINGS]) {
  for (int i = 0; i < LIFT_MAX_READINGS; i++)
    readings[i] = i < dress->source_count ? lift_signal_source_sample(dress->sources[i], state) : 0;
}

bool lift_dress_follows(const LiftDress *dress, LiftSignalSource source) {
  return find_source(dress, source) < dress->source_count;
}
