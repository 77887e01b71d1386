#include "analysis/linear-model.h"

#include "linear/jacobian.h"

/* In NED, each is another of them or itself, times a sign. */
static const struct {
  const char *name;
  int ned_source;
  double ned_sign;
} body_states[LIFT_BODY_STATES] = {
    {"position.x", 1, 1},    {"position.y", 0, 1},      {"position.z", 2, -1},
    {"velocity.x", 4, 1},    {"velocity.y", 3, 1},      {"velocity.z", 5, -1},
    {"attitude.roll", 6, 1}, {"attitude.pitch", 7, -1}, {"attitude.yaw", 8, -1},
    {"rate.p", 9, 1},        {"rate.q", 10, -1},        {"rate.r", 11, -1},
};

typedef struct {
  const LiftTrim *trim;
  double body[LIFT_BODY_STATES];
  LiftState state;
} Probe;

static void move(const LiftVariableList *list, const double *changes, Probe *probe) {
  for (const LiftVariable *item = list->items; item < list->items + list->count; item++)
    *lift_variable_get(item, &probe->state) =
        *lift_variable_get(item, &probe->trim->state) + item->scale * *changes++;
}

/* From the changes in the body's states, the drive's, and the inputs. */
static void derive(const double *changes, double *slopes, void *data) {
  Probe *probe = data;
  const LiftVariableList *states = &probe->trim->variables.states;
  double body[LIFT_BODY_STATES];
  for (int i = 0; i < LIFT_BODY_STATES; i++)
    body[i] = probe->body[i] + changes[i];
  probe->state.body = lift_body_from_states(body);
  move(states, changes + LIFT_BODY_STATES, probe);
  move(&probe->trim->variables.inputs, changes + LIFT_BODY_STATES + states->count, probe);
  LiftBody slope =
      lift_state_get_kind(&probe->state)->derive(&probe->state, slopes + LIFT_BODY_STATES);
  lift_body_to_slopes(body, &slope, slopes);
  for (int i = 0; i < states->count; i++)
    slopes[LIFT_BODY_STATES + i] /= states->items[i].scale;
}

/* One of the model's numbers: a factor times one of the function's. */
typedef struct {
  int source;
  double factor;
} Pick;

static void pick_body(LiftLinearModel *model, const Probe *probe, LiftFrame frame, Pick *picks) {
  bool is_ned = frame == LIFT_FRAME_NED;
  double values[LIFT_BODY_STATES];
  memcpy(values, probe->body, sizeof values);
  lift_vec3_store(probe->trim->place, values);
  if (is_ned)
    values[LIFT_BODY_EULER + 2] = lift_angle_wrap(values[LIFT_BODY_EULER + 2] - G_PI / 2);
  for (int i = 0; i < LIFT_BODY_STATES; i++) {
    Pick pick = is_ned ? (Pick){body_states[i].ned_source, body_states[i].ned_sign} : (Pick){i, 1};
    if (!lift_trim_is_free(probe->trim, pick.source))
      continue;
    lift_name_set(&model->states[model->state_count], body_states[i].name);
    model->trim_states[model->state_count] = pick.factor * values[pick.source];
    model->families[model->state_count] = lift_modes_name_body(i);
    picks[model->state_count++] = pick;
  }
}

static Pick pick_variable(const LiftTrim *trim, const LiftVariable *variable, LiftFrame frame,
                          int source, LiftName *name, double *value) {
  double sign = frame == LIFT_FRAME_NED && variable->flips_in_ned ? -1 : 1;
  lift_name_set(name, variable->name);
  *value = sign * *lift_variable_get(variable, &trim->state);
  return (Pick){source, sign * variable->scale};
}

static gsl_matrix *gather(const gsl_matrix *slopes, const Pick *rows, int row_count,
                          const Pick *columns, int column_count) {
  gsl_matrix *matrix = lift_algebra_new(row_count, column_count);
  for (int i = 0; i < row_count; i++)
    for (int j = 0; j < column_count; j++)
      *lift_at(matrix, i, j) =
          *lift_at(slopes, rows[i].source, columns[j].source) * rows[i].factor / columns[j].factor;
  return matrix;
}

/* Where an input makes the rates jump by D, the states are the rates less that. */
static void add_kicks(LiftLinearModel *model, const LiftTrim *trim, const Pick *states) {
  model->d = lift_algebra_new(model->state_count, model->input_count);
  for (int input = 0; input < model->input_count; input++) {
    double kicks[LIFT_MOST_MODEL_STATES] = {0};
    lift_vec3_store(trim->variables.inputs.items[input].kick, kicks + LIFT_BODY_RATE);
    for (int i = 0; i < model->state_count; i++)
      *lift_at(model->d, i, input) = states[i].factor * kicks[states[i].source];
  }
  g_autoptr(gsl_matrix) more = lift_algebra_multiply(model->a, model->d);
  lift_algebra_add_block(model->b, 0, 0, more, 1);
}

LiftLinearModel *lift_linear_model_new(const LiftTrim *trim, LiftFrame frame) {
  const LiftVariables *variables = &trim->variables;
  int all = LIFT_BODY_STATES + variables->states.count;
  g_autofree Probe *probe = g_new(Probe, 1);
  probe->trim = trim;
  probe->state = trim->state;
  lift_body_to_states(&trim->state.body, probe->body);
  g_autoptr(gsl_matrix) slopes =
      lift_jacobian_take(&(LiftFunction){derive, probe, all + variables->inputs.count, all},
                         (const double[LIFT_MOST_MODEL_STATES + LIFT_MAX_ROTORS]){0});

  LiftLinearModel *model = g_new0(LiftLinearModel, 1);
  Pick states[LIFT_MOST_MODEL_STATES] = {0};
  Pick inputs[LIFT_MAX_ROTORS] = {0};
  pick_body(model, probe, frame, states);
  for (int i = 0; i < variables->states.count; i++) {
    int index = model->state_count++;
    states[index] = pick_variable(trim, &variables->states.items[i], frame, LIFT_BODY_STATES + i,
                                  &model->states[index], &model->trim_states[index]);
    model->families[index] = variables->states.items[i].family;
  }
  model->input_count = variables->inputs.count;
  for (int i = 0; i < model->input_count; i++)
    inputs[i] = pick_variable(trim, &variables->inputs.items[i], frame, all + i, &model->inputs[i],
                              &model->trim_inputs[i]);

  model->a = gather(slopes, states, model->state_count, states, model->state_count);
  model->b = gather(slopes, states, model->state_count, inputs, model->input_count);
  model->c = lift_algebra_new_identity(model->state_count);
  add_kicks(model, trim, states);
  return model;
}

void lift_linear_model_free(LiftLinearModel *model) {
  gsl_matrix_free(model->a);
  gsl_matrix_free(model->b);
  gsl_matrix_free(model->c);
  gsl_matrix_free(model->d);
  g_free(model);
}
