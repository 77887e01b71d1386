#include "render/scene.h"

static bool points_equal(const LiftVec3 *a, const LiftVec3 *b, int count) {
  for (int i = 0; i < count; i++) {
    if (a[i].x != b[i].x || a[i].y != b[i].y || a[i].z != b[i].z)
      return false;
  }
  return true;
}

static bool attitudes_equal(LiftQuat a, LiftQuat b) {
  return a.w == b.w && a.x == b.x && a.y == b.y && a.z == b.z;
}

bool lift_scene_shapes_equal(const LiftShape *a, const LiftShape *b) {
  if (a->build != b->build || a->rotor_count != b->rotor_count)
    return false;
  for (int i = 0; i < a->rotor_count; i++) {
    if (a->spins[i] != b->spins[i])
      return false;
  }
  return a->rotor_radius == b->rotor_radius && a->rotor_rise == b->rotor_rise &&
         a->reach == b->reach && points_equal(&a->body, &b->body, 1) &&
         points_equal(a->hubs, b->hubs, a->rotor_count) &&
         points_equal(a->feet, b->feet, LIFT_FOOT_COUNT);
}

static bool vehicles_equal(const LiftScene *a, const LiftScene *b) {
  if (!lift_scene_shapes_equal(&a->shape, &b->shape))
    return false;
  for (int i = 0; i < a->shape.rotor_count; i++) {
    const LiftSceneRotor *first = &a->rotors[i];
    const LiftSceneRotor *second = &b->rotors[i];
    if (first->angle != second->angle || first->speed != second->speed ||
        first->thrust != second->thrust || first->collective != second->collective)
      return false;
  }
  return points_equal(&a->position, &b->position, 1) &&
         points_equal(&a->velocity, &b->velocity, 1) && attitudes_equal(a->attitude, b->attitude) &&
         a->strobe == b->strobe;
}

static bool controls_equal(const LiftScene *a, const LiftScene *b) {
  return a->cyclic_roll == b->cyclic_roll && a->cyclic_pitch == b->cyclic_pitch &&
         points_equal(&a->disc_normal, &b->disc_normal, 1) && a->stick.roll == b->stick.roll &&
         a->stick.pitch == b->stick.pitch && a->stick.yaw == b->stick.yaw;
}

static bool forces_equal(const LiftScene *a, const LiftScene *b) {
  if (!a->has_forces || !b->has_forces)
    return a->has_forces == b->has_forces;
  return points_equal(&a->lift, &b->lift, 1) && points_equal(&a->weight, &b->weight, 1);
}

static bool targets_equal(const LiftScene *a, const LiftScene *b) {
  if (!a->has_target || !b->has_target)
    return a->has_target == b->has_target;
  return a->target_heading == b->target_heading && points_equal(&a->target, &b->target, 1) &&
         points_equal(&a->setpoint, &b->setpoint, 1);
}

static bool gimbals_equal(const LiftScene *a, const LiftScene *b) {
  if (!a->has_gimbal || !b->has_gimbal)
    return a->has_gimbal == b->has_gimbal;
  return a->field_of_view == b->field_of_view &&
         attitudes_equal(a->gimbal_attitude, b->gimbal_attitude);
}

static bool worlds_equal(const LiftScene *a, const LiftScene *b) {
  return a->mars == b->mars && a->terrain == b->terrain && a->wireframe == b->wireframe &&
         lift_scene_get_sea(a) == lift_scene_get_sea(b) && points_equal(&a->sun, &b->sun, 1);
}

static bool casts_equal(const LiftCast *a, const LiftCast *b) {
  if (a->count != b->count)
    return false;
  for (int i = 0; i < a->count; i++) {
    const LiftActor *first = &a->items[i];
    const LiftActor *second = &b->items[i];
    if (first->shape != second->shape || first->towed_by != second->towed_by ||
        !points_equal(&first->size, &second->size, 1) ||
        !points_equal(&first->position, &second->position, 1) ||
        !points_equal(&first->velocity, &second->velocity, 1) ||
        !attitudes_equal(first->attitude, second->attitude))
      return false;
  }
  return true;
}

static bool costumes_equal(const LiftScene *a, const LiftScene *b) {
  bool equal = true;
  for (size_t i = 0; equal && i < G_N_ELEMENTS(a->worn); i++) {
    equal = a->worn[i].costume == b->worn[i].costume;
    for (int j = 0; a->worn[i].costume && j < LIFT_MAX_READINGS; j++)
      equal &= a->worn[i].readings[j] == b->worn[i].readings[j];
  }
  return equal;
}

void lift_scene_keep(LiftScene *kept, const LiftScene *scene) {
  static const LiftScene blank;
  scene = scene ? scene : &blank;
  lift_terrain_ref(scene->terrain);
  for (size_t i = 0; i < G_N_ELEMENTS(scene->worn); i++)
    if (scene->worn[i].costume)
      lift_costume_ref(scene->worn[i].costume);
  lift_terrain_unref(kept->terrain);
  for (size_t i = 0; i < G_N_ELEMENTS(kept->worn); i++)
    g_clear_pointer(&kept->worn[i].costume, lift_costume_unref);
  *kept = *scene;
}

static bool flights_equal(const LiftScene *a, const LiftScene *b) {
  bool equal = a->flight_count == b->flight_count;
  for (int i = 0; equal && i < a->flight_count; i++) {
    const LiftSceneFlight *own = &a->flights[i];
    const LiftSceneFlight *other = &b->flights[i];
    equal = own->is_ghost == other->is_ghost && own->has_body == other->has_body &&
            (!own->has_body || (points_equal(&own->position, &other->position, 1) &&
                                attitudes_equal(own->attitude, other->attitude))) &&
            own->path_count == other->path_count &&
            points_equal(own->path, other->path, own->path_count);
  }
  return equal;
}

bool lift_scene_equal(const LiftScene *a, const LiftScene *b) {
  return a->time == b->time && a->playback == b->playback && a->overlays == b->overlays &&
         a->frame == b->frame && a->rig == b->rig && vehicles_equal(a, b) && controls_equal(a, b) &&
         forces_equal(a, b) && targets_equal(a, b) && gimbals_equal(a, b) && worlds_equal(a, b) &&
         casts_equal(&a->cast, &b->cast) && costumes_equal(a, b) && flights_equal(a, b) &&
         points_equal(&a->wind, &b->wind, 1) && a->trail_count == b->trail_count &&
         points_equal(a->trail, b->trail, a->trail_count);
}

double lift_scene_get_floor(const LiftScene *scene, LiftVec3 place) {
  return fmax(lift_terrain_get_height(scene->terrain, place.x, place.y), lift_scene_get_sea(scene));
}

bool lift_scene_has_vehicle(const LiftScene *scene) {
  double turn = lift_quat_length(scene->attitude);
  return scene->shape.reach > 0 && turn > 0 &&
         isfinite(lift_vec3_length(scene->position) + lift_vec3_length(scene->velocity) + turn);
}
