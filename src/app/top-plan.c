#include "app/top-plan.h"

#include "plot/ticks.h"

#define LABEL_MARGIN 1.45 /* em */
#define LEAST_STEP 2.0    /* pixels */
#define STACK_GAP 1.5     /* pixels; hubs that are closer lie above one another */

enum {
  SPREADING_ROUNDS = 60
};

LiftTopFrame lift_top_frame_fit(const LiftShape *shape, double width, double height, double em) {
  double forward = 0;
  double sideways = 0;
  for (int i = 0; i < shape->rotor_count; i++) {
    forward = fmax(forward, fabs(shape->hubs[i].x));
    sideways = fmax(sideways, fabs(shape->hubs[i].y));
  }
  double room_up = fmax(height / 2 - LABEL_MARGIN * em, 2 * em);
  double room_left = fmax(width / 2 - LABEL_MARGIN * em, 2 * em);
  double for_discs = fmin(room_up / fmax(forward + shape->rotor_radius, 1.2 * shape->body.x),
                          room_left / fmax(sideways + shape->rotor_radius, shape->body.y));
  /* A badge can be larger than its disc. */
  double for_badges = 1 / fmax(forward / (room_up - 0.7 * em), sideways / (room_left - 0.7 * em));
  return (LiftTopFrame){width, height, em, fmin(for_discs, for_badges)};
}

double lift_top_frame_get_step(const LiftTopFrame *frame) {
  return lift_ticks_decimal_step(LEAST_STEP / frame->scale);
}

double lift_top_frame_snap(const LiftTopFrame *frame, double metres) {
  double step = lift_top_frame_get_step(frame);
  double steps = round(metres / step);
  if (steps == 0)
    return 0; /* and not its negative */
  /* A quotient of whole numbers is the double nearest to the decimal; 3 * 0.05 is not. */
  return step < 1 ? steps / round(1 / step) : steps * step;
}

/* Gives a rotor its sector of the disc, and its badge a place in that. */
static void share_disc(LiftTopPlan *plan, const LiftShape *shape, int index) {
  LiftTopRotor *rotor = &plan->rotors[index];
  int count = 0;
  int above = 0;
  for (int i = 0; i < plan->rotor_count; i++) {
    if (lift_point_distance(plan->rotors[i].hub, rotor->hub) > STACK_GAP)
      continue;
    double rise = shape->hubs[i].z - shape->hubs[index].z;
    count++;
    above += rise > 0 || (rise == 0 && i < index);
  }
  rotor->sector = 2 * G_PI / count;
  rotor->bearing = -G_PI_2 + above * rotor->sector;
  double offset = count > 1 ? plan->clearance / sin(rotor->sector / 2) : 0;
  rotor->badge = lift_point_toward(rotor->hub, rotor->bearing, offset);
  rotor->cramped = offset + plan->clearance + 0.3 * plan->frame.em > plan->disc_radius;
}

/* Returns whether they overlapped. */
static bool push_apart(LiftTopRotor *a, LiftTopRotor *b, double spacing, double twist) {
  double overlap = spacing - lift_point_distance(a->badge, b->badge);
  if (overlap < 0.1)
    return false;
  double away = lift_point_bearing(a->badge, b->badge) + twist;
  a->badge = lift_point_toward(a->badge, away, -overlap / 2);
  b->badge = lift_point_toward(b->badge, away, overlap / 2);
  return true;
}

/* Until no badge covers another. A slight twist lets a crowded row buckle into a zigzag. */
static void spread_badges(LiftTopPlan *plan) {
  double spacing = 2 * plan->clearance;
  double margin = plan->clearance + 0.8 * LABEL_MARGIN * plan->frame.em;
  bool crowded = true;
  for (int round = 0; crowded && round < SPREADING_ROUNDS; round++) {
    crowded = false;
    for (int i = 0; i < plan->rotor_count; i++) {
      LiftPoint *badge = &plan->rotors[i].badge;
      if (plan->rotors[i].cramped) {
        badge->x = CLAMP(badge->x, margin, plan->frame.width - margin);
        badge->y = CLAMP(badge->y, margin, plan->frame.height - margin);
      }
      for (int j = 0; j < i; j++)
        if (push_apart(&plan->rotors[j], &plan->rotors[i], spacing, i % 2 ? 0.3 : -0.3))
          crowded = plan->rotors[i].cramped = plan->rotors[j].cramped = true;
    }
  }
}

LiftTopPlan lift_top_plan_make(const LiftShape *shape, const LiftTopFrame *frame) {
  LiftTopPlan plan = {
      .frame = *frame,
      /* In the middle of a pixel, for sharp axes. */
      .centre = {floor(frame->width / 2) + 0.5, floor(frame->height / 2) + 0.5},
      .disc_radius = shape->rotor_radius * frame->scale,
      .rotor_count = shape->rotor_count,
  };
  plan.badge_radius = CLAMP(0.3 * plan.disc_radius, 0.54 * frame->em, 0.72 * frame->em);
  plan.clearance = plan.badge_radius + 0.33 * frame->em;
  for (int i = 0; i < plan.rotor_count; i++)
    plan.rotors[i].hub = (LiftPoint){plan.centre.x - shape->hubs[i].y * frame->scale,
                                     plan.centre.y - shape->hubs[i].x * frame->scale};
  for (int i = 0; i < plan.rotor_count; i++)
    share_disc(&plan, shape, i);
  spread_badges(&plan);
  return plan;
}

int lift_top_plan_pick(const LiftTopPlan *plan, LiftPoint place) {
  int picked = -1;
  double nearest = INFINITY;
  for (int i = 0; i < plan->rotor_count; i++) {
    double to_badge = lift_point_distance(place, plan->rotors[i].badge);
    bool within = to_badge <= plan->clearance ||
                  lift_point_distance(place, plan->rotors[i].hub) <= plan->disc_radius;
    if (within && to_badge < nearest) {
      picked = i;
      nearest = to_badge;
    }
  }
  return picked;
}
