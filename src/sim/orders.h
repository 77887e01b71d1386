/* Carries out commands on a state. They come in batches, because parameters that change together
 * need not make sense one by one. */
#pragma once

#include "sim/scenario.h"

typedef struct {
  LiftState *state;
  const LiftScenario *scenario;
  const LiftTerrain *terrain;
  bool system_changed; /* starts false */
  bool has_begun;      /* a command, of this kind, that is not finished */
  LiftCommandKind last_kind;
} LiftOrders;

void lift_orders_add(LiftOrders *orders, const LiftCommand *command);

/* The state is fit to step again only after this. */
void lift_orders_finish(LiftOrders *orders);
