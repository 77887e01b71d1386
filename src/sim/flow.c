#include "sim/flow.h"

#include "sim/kind.h"

/* In s: how long a block stays lit after it has met a limit, so that a short one is seen. */
static const double afterglow = 0.2;

static const LiftBlock target_block = {
    LIFT_JOB_SOURCE,
    N_("Target"),
    N_("Where the script, a phase or you want the vehicle. A test signal can be added to any "
       "loop."),
    NULL,
    LIFT_WORDS("test", "rig"),
    {N_("Target"), "target"},
    {NULL, NULL},
};

static const LiftBlock stick_block = {
    LIFT_JOB_SOURCE,
    N_("Stick"),
    N_("Its mode decides which loop it talks to."),
    NULL,
    LIFT_WORDS("vehicle.stick"),
    {N_("Stick"), "stick"},
    {NULL, NULL},
};

static const LiftBlock flip_block = {
    LIFT_JOB_SOURCE,
    N_("Flip"),
    N_("A pulse of thrust, and then an attitude that runs all the way round."),
    "angle = Θ − sin Θ,  Θ = 2π <i>t</i> / duration",
    NULL,
    {N_("Target"), "target"},
    {NULL, NULL},
};

static const LiftBlock hand_block = {
    LIFT_JOB_SOURCE,
    N_("Open loop"),
    N_("The controller has let go, and the drive stays as it is set."),
    NULL,
    NULL,
    {N_("Target"), "target"},
    {NULL, NULL},
};

static const LiftBlock follower_block = {
    LIFT_JOB_FOLLOW,
    N_("Follower"),
    N_("Turns a target into a setpoint that the vehicle can fly. A raw step passes it by."),
    "|<i>v</i><sub>s</sub>| = min(<i>v</i><sub>max</sub>, √(2 <i>a</i> <i>d</i>), <i>k</i> "
    "<i>d</i>)",
    LIFT_WORDS("vehicle.controller.max_speed", "vehicle.controller.max_acceleration",
               "vehicle.controller.max_climb", "vehicle.controller.max_descent",
               "vehicle.controller.approach_gain", "vehicle.controller.max_yaw_rate"),
    {N_("Setpoint"), "setpoint.x, setpoint.y, setpoint.z"},
    {NULL, NULL},
};

static const LiftBlock battery_block = {
    LIFT_JOB_SUPPLY,
    N_("Battery"),
    N_("Its voltage sags under load, and takes the motors' top speed with it."),
    "<i>I</i> = (<i>E</i> − √(<i>E</i>² − 4 <i>R</i> <i>P</i>)) / 2<i>R</i>\n"
    "<i>U</i> = <i>E</i> − <i>I</i> <i>R</i>",
    LIFT_WORDS("vehicle.battery.cells", "vehicle.battery.capacity", "vehicle.battery.resistance",
               "vehicle.battery.efficiency"),
    {N_("Voltage"), "battery.voltage"},
    {NULL, NULL},
};

static const LiftBlock *choose_source(const LiftState *state) {
  const LiftAutopilot *pilot = &state->pilot;
  if (!lift_state_can(state, LIFT_CAN_HOVER))
    return &stick_block;
  if (pilot->flip.stage != LIFT_FLIP_IDLE)
    return &flip_block;
  if (pilot->mode == LIFT_MODE_STICK)
    return &stick_block;
  return pilot->mode == LIFT_MODE_ROTORS ? &hand_block : &target_block;
}

static unsigned list_working(const LiftState *state) {
  unsigned jobs = lift_autopilot_list_jobs(&state->pilot) | LIFT_JOB_MOVE | LIFT_JOB_SUPPLY;
  return state->pilot.mode == LIFT_MODE_STOPPED ? jobs : jobs | LIFT_JOB_SOURCE | LIFT_JOB_DRIVE;
}

static unsigned list_limited(const LiftState *state) {
  const LiftSupply *supply = &state->supply;
  const LiftRotors *rotors = &state->rotors;
  unsigned jobs = 0;
  for (int job = 0; job < LIFT_JOB_COUNT; job++)
    if (state->limited_ticks[job] > 0 &&
        (double)(state->tick - state->limited_ticks[job]) * state->step <= afterglow)
      jobs |= 1U << job;
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    if (rotors->failed[i] || rotors->commands[i] >= 0.999 * supply->top_speed)
      jobs |= LIFT_JOB_DRIVE;
  double power = lift_state_get_kind(state)->find_power(state, rotors->commands);
  return supply->charge <= 0 || power >= 0.999 * supply->most_shaft_power ? jobs | LIFT_JOB_SUPPLY
                                                                          : jobs;
}

static const char *find_remark(const LiftState *state, const LiftFlowBlock *item) {
  unsigned jobs = item->block->jobs;
  for (int i = 0; jobs & LIFT_JOB_DRIVE && i < state->craft.shape.rotor_count; i++)
    if (state->rotors.failed[i])
      return N_("failed");
  if (item->is_bypassed)
    return NULL;
  if (item->is_limited)
    return N_("at a limit");
  if (jobs & (LIFT_JOB_POSITION | LIFT_JOB_VELOCITY) &&
      lift_autopilot_holds_height_alone(&state->pilot))
    return N_("height only");
  if (jobs & LIFT_JOB_MIX && state->pilot.tuning.params.delay > 0)
    return N_("delayed");
  if (jobs & LIFT_JOB_MOVE && state->system.rig != LIFT_RIG_NONE)
    return N_("on a stand");
  return jobs & LIFT_JOB_SENSE && state->pilot.sensors.are_ideal ? N_("ideal") : NULL;
}

static void add_block(LiftFlow *flow, const LiftBlock *block) {
  flow->blocks[flow->block_count++].block = block;
}

static void add_blocks(LiftFlow *flow, const LiftState *state) {
  bool leans = lift_state_can(state, LIFT_CAN_LEAN);
  add_block(flow, choose_source(state));
  if (lift_state_can(state, LIFT_CAN_HOVER)) {
    add_block(flow, &follower_block);
    for (const LiftBlock *const *block = lift_law_of(&state->pilot.tuning)->blocks; *block; block++)
      if (leans || !((*block)->jobs & (LIFT_JOB_ATTITUDE | LIFT_JOB_RATE)))
        add_block(flow, *block);
  }
  for (const LiftBlock *const *block = lift_state_get_kind(state)->blocks; *block; block++)
    add_block(flow, *block);
  flow->chain_count = flow->block_count;
  if (lift_battery_exists(&state->system.vehicle.airframe.battery))
    add_block(flow, &battery_block);
  if (lift_state_can(state, LIFT_CAN_HOVER))
    add_block(flow, &lift_sensor_block);
}

int lift_flow_find_block(const LiftFlow *flow, unsigned jobs) {
  for (int i = 0; i < flow->block_count; i++)
    if (flow->blocks[i].block->jobs & jobs)
      return i;
  return -1;
}

static LiftFlowWire *add_wire(LiftFlow *flow, LiftWireRole role, int from, int to,
                              LiftWireSpec spec) {
  LiftFlowWire *wire = &flow->wires[flow->wire_count++];
  *wire = (LiftFlowWire){role, from, to, spec,
                         flow->blocks[from].is_bypassed || flow->blocks[to].is_bypassed};
  return wire;
}

/* An order enters where the chain is in use again after each stretch that is not. */
static void wire_chain(LiftFlow *flow, const LiftState *state) {
  bool is_level_open = lift_autopilot_holds_height_alone(&state->pilot);
  for (int i = 1; i < flow->chain_count; i++) {
    const LiftBlock *before = flow->blocks[i - 1].block;
    LiftFlowWire *wire = add_wire(flow, LIFT_WIRE_ON, i - 1, i, before->output);
    wire->is_idle |= is_level_open && before->jobs & LIFT_JOB_VELOCITY;
    bool has_thrust = flow->blocks[i].block->jobs & LIFT_JOB_MIX;
    if (wire->is_idle && !has_thrust && !flow->blocks[i].is_bypassed &&
        !flow->blocks[0].is_bypassed) {
      add_wire(flow, LIFT_WIRE_ORDER, 0, i, wire->spec);
      wire->spec = (LiftWireSpec){0};
    }
  }
}

static void wire_sides(LiftFlow *flow) {
  int outer = lift_flow_find_block(flow, LIFT_JOB_VELOCITY);
  int battery = lift_flow_find_block(flow, LIFT_JOB_SUPPLY);
  int sensors = lift_flow_find_block(flow, LIFT_JOB_SENSE);
  if (lift_flow_find_block(flow, LIFT_JOB_RATE) >= 0)
    add_wire(flow, LIFT_WIRE_THRUST, outer, lift_flow_find_block(flow, LIFT_JOB_MIX),
             (LiftWireSpec){N_("Thrust"), "demand.thrust"});
  if (battery >= 0)
    add_wire(flow, LIFT_WIRE_SUPPLY, battery, lift_flow_find_block(flow, LIFT_JOB_DRIVE),
             battery_block.output);
  if (sensors < 0)
    return;
  add_wire(flow, LIFT_WIRE_MOTION, flow->chain_count - 1, sensors,
           flow->blocks[flow->chain_count - 1].block->output);
  for (int i = 0; i < flow->chain_count; i++)
    if (flow->blocks[i].block->sensed.signals)
      add_wire(flow, LIFT_WIRE_FEEDBACK, sensors, i, flow->blocks[i].block->sensed);
}

void lift_flow_init(LiftFlow *flow, const LiftState *state) {
  unsigned working = list_working(state);
  unsigned limited = list_limited(state);
  *flow = (LiftFlow){0};
  add_blocks(flow, state);
  for (LiftFlowBlock *item = flow->blocks; item < flow->blocks + flow->block_count; item++) {
    item->is_bypassed = !(item->block->jobs & working);
    item->is_limited = item->block->jobs & working & limited;
    item->remark = find_remark(state, item);
  }
  wire_chain(flow, state);
  wire_sides(flow);
  const char *shown = lift_vehicle_get_law(&state->system.vehicle)->shown_signals;
  int owner = lift_flow_find_block(flow, LIFT_JOB_RATE);
  if (shown)
    add_wire(flow, LIFT_WIRE_PROBE, owner, owner,
             (LiftWireSpec){flow->blocks[owner].block->title, shown});
}
