#include "render/camera.h"

#include "render/easing.h"
#include "render/likeness.h"

/* Lengths are in reaches, times in seconds of watching, and a lens is the tangent of half the angle
 * across the picture's shorter side. */
static const double ONBOARD_LENS = 0.85;
static const double SCENIC_TURN = 24 * LIFT_ONE_DEGREE;
static const double SCENIC_FRAMING = 2.1;
static const double SCENIC_LENS = 0.68;
static const double HEADROOM = 0.18; /* the vehicle is this far below the middle, in half sides */
static const double STATION_FRAMING = 2.125;
static const double STATION_AZIMUTH = 55 * LIFT_ONE_DEGREE;
static const double STATION_DISTANCE = 14;
static const double STATION_HEIGHT = 12; /* above the vehicle, to see it against the ground */
static const double STATION_RANGE = 80;  /* a longer lens would show only a blank patch of sky */
static const double LOWEST_EYE = 0.12;
static const double LARGEST_SWAY = 0.4;
static const double LARGEST_PULL = 50 * LIFT_ONE_DEGREE;
static const double LARGEST_LAG = 35 * LIFT_ONE_DEGREE; /* of each smoothing of the attitude */
static const double NEAREST_ZOOM = 0.55;
static const double FURTHEST_ZOOM = 200;

static const double BLEND_TIME = 0.9;
static const double HEADING_TIME = 0.45;
static const double CHASE_TIME = 0.16;
static const double GAZE_TIME = 0.8;
static const double SWAY_TIME = 0.3;
static const double ZOOM_TIME = 0.08;
static const double SHORTEST_CUT = 1; /* simulated seconds */
static const double SETTLED = 1e-3;

/* Poses */

static LiftCameraPose pose_add_scaled(LiftCameraPose a, LiftCameraPose b, double factor) {
  return (LiftCameraPose){a.azimuth + b.azimuth * factor,   a.dip + b.dip * factor,
                          a.distance + b.distance * factor, a.framing + b.framing * factor,
                          a.mounted + b.mounted * factor,   a.chasing + b.chasing * factor};
}

static LiftCameraPose pose_around(const LiftLikeness *likeness, double zoom, double azimuth,
                                  double dip) {
  double framing = log(likeness->framing) + zoom;
  return (LiftCameraPose){.azimuth = azimuth,
                          .dip = dip,
                          .distance = framing - log(likeness->lens),
                          .framing = framing};
}

static bool is_filming(const LiftScene *scene) {
  return scene->has_gimbal && (scene->terrain || scene->cast.count > 0);
}

/* A wider view that looks up and down with the gimbal, so that it shows what is being filmed. */
static LiftCameraPose pose_behind_gimbal(const LiftCamera *camera) {
  double framing = log(SCENIC_FRAMING) + camera->zoom;
  double dip = CLAMP(0.85 * camera->gaze[1] + 13 * LIFT_ONE_DEGREE, 8 * LIFT_ONE_DEGREE,
                     50 * LIFT_ONE_DEGREE);
  return (LiftCameraPose){
      camera->heading[1] + SCENIC_TURN, dip, framing - log(SCENIC_LENS), framing, 0, 0};
}

static LiftCameraPose pose_from_station(const LiftCamera *camera, const LiftScene *scene) {
  LiftVec3 sight = lift_vec3_sub(scene->position, camera->station);
  double distance = CLAMP(lift_vec3_length(sight) / scene->shape.reach, 2, STATION_RANGE);
  /* The vehicle shrinks a little as it leaves, or the eye could not tell that it does. */
  double framing = log(STATION_FRAMING) + 0.15 * log(distance / STATION_DISTANCE) + camera->zoom;
  return (LiftCameraPose){atan2(sight.y, sight.x),
                          atan2(-sight.z, hypot(sight.x, sight.y)),
                          log(distance),
                          fmin(framing, log(distance * ONBOARD_LENS)),
                          0,
                          0};
}

static LiftCameraPose get_mode_pose(const LiftCamera *camera, const LiftScene *scene) {
  const LiftLikeness *likeness = lift_likeness_get(&scene->shape);
  LiftCameraPose pose;
  switch (camera->mode) {
  case LIFT_CAMERA_ORBIT:
    return pose_around(likeness, camera->zoom, camera->orbit_azimuth, camera->orbit_dip);
  case LIFT_CAMERA_OBSERVER:
    return pose_from_station(camera, scene);
  case LIFT_CAMERA_TOP:
    return pose_around(likeness, camera->zoom, G_PI / 2, G_PI / 2); /* north is up */
  case LIFT_CAMERA_ONBOARD:
  case LIFT_CAMERA_GIMBAL:
    pose = pose_around(likeness, 0, camera->heading[1], likeness->dip);
    pose.mounted = 1;
    break;
  case LIFT_CAMERA_FOLLOW:
  default:
    pose = is_filming(scene) ? pose_behind_gimbal(camera)
                             : pose_around(likeness, camera->zoom,
                                           camera->heading[1] + likeness->turn, likeness->dip);
  }
  pose.chasing = likeness->chased;
  return pose;
}

static LiftCameraPose get_pose(const LiftCamera *camera, const LiftScene *scene) {
  return pose_add_scaled(get_mode_pose(camera, scene), camera->blend,
                         lift_ease(0, BLEND_TIME, camera->blend_left));
}

/* A deck counts once the vehicle is above it, so that the eye can follow it under one too. */
static double get_floor(const LiftScene *scene, LiftVec3 place) {
  place.z = scene->position.z;
  return fmax(lift_scene_get_floor(scene, place), lift_cast_find_deck(&scene->cast, place));
}

/* The least dip that keeps the eye above the floor, and the focus in its sight. Ground counts
 * only as far as the eye would be beyond it, so this never jumps. */
static double get_least_dip(const LiftScene *scene, LiftVec3 focus, LiftCameraPose pose) {
  const int samples = 48;
  LiftVec3 back = {-cos(pose.azimuth), -sin(pose.azimuth), 0};
  double least = -G_PI / 2;
  for (int i = 1; i <= samples; i++) {
    double share = (double)i / samples;
    double run = share * exp(pose.distance) * scene->shape.reach;
    double floor = get_floor(scene, lift_vec3_add_scaled(focus, back, run));
    double rise = floor + share * LOWEST_EYE * scene->shape.reach - focus.z;
    least = fmax(least, fmin(atan2(rise, run), acos(share - 1.0 / samples)));
  }
  return least;
}

static LiftVec3 keep_above_floor(const LiftScene *scene, LiftVec3 point) {
  point.z = fmax(point.z, get_floor(scene, point) + LOWEST_EYE * scene->shape.reach);
  return point;
}

/* Motion */

/* The twist about the vertical. Unlike Euler's yaw, it holds still through a flip. */
static double get_heading(LiftQuat attitude) {
  return 2 * atan2(attitude.z, attitude.w);
}

static double get_gaze(const LiftScene *scene) {
  return is_filming(scene) ? lift_quat_to_euler(scene->gimbal_attitude).y : 0;
}

static void place_station(LiftCamera *camera, const LiftScene *scene) {
  double distance = STATION_DISTANCE * scene->shape.reach;
  camera->station = lift_vec3(scene->position.x - distance * cos(STATION_AZIMUTH),
                              scene->position.y - distance * sin(STATION_AZIMUTH),
                              scene->position.z + STATION_HEIGHT * scene->shape.reach);
}

static void start(LiftCamera *camera, const LiftScene *scene) {
  camera->started = true;
  camera->scene_time = scene->time;
  camera->heading[0] = camera->heading[1] = get_heading(scene->attitude);
  camera->velocity[0] = camera->velocity[1] = scene->velocity;
  camera->gaze[0] = camera->gaze[1] = get_gaze(scene);
  camera->attitude[0] = camera->attitude[1] = lift_quat_unit(scene->attitude);
  camera->orbit_azimuth = camera->heading[1] + lift_likeness_get(&scene->shape)->turn;
  camera->orbit_dip = lift_likeness_get(&scene->shape)->dip;
  place_station(camera, scene);
}

static double get_share(double seconds, double time_constant) {
  return -expm1(-seconds / time_constant);
}

static bool follow_heading(LiftCamera *camera, const LiftScene *scene, double seconds) {
  /* A vehicle on its side or its back has no heading worth following. */
  double trust = lift_ease(0.2, 0.8, lift_quat_to_matrix(scene->attitude).z.z);
  double error = trust * lift_angle_wrap(get_heading(scene->attitude) - camera->heading[0]);
  double share = get_share(seconds, HEADING_TIME);
  /* Limited, so that fast playback and spinning vehicles do not whirl the picture. */
  camera->heading[0] += CLAMP(error, -LARGEST_PULL, LARGEST_PULL) * share;
  camera->heading[1] = lift_mix(camera->heading[1], camera->heading[0], share);
  return fabs(error) + fabs(camera->heading[0] - camera->heading[1]) > SETTLED;
}

static LiftQuat turn_towards(LiftQuat from, LiftQuat to, double share) {
  double side = lift_quat_multiply(lift_quat_conjugate(from), to).w < 0 ? -1 : 1;
  return lift_quat_unit(
      lift_quat_add_scaled(lift_quat_add_scaled(from, from, -share), to, side * share));
}

/* As quaternions, which know no pole: a loop is as smooth as a turn. */
static bool follow_attitude(LiftCamera *camera, const LiftScene *scene, double seconds) {
  LiftQuat goal = lift_quat_unit(scene->attitude);
  double gap = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(camera->attitude); i++) {
    LiftQuat error = lift_quat_multiply(lift_quat_conjugate(camera->attitude[i]), goal);
    double angle = 2 * acos(fmin(fabs(error.w), 1));
    double share = fmax(get_share(seconds, CHASE_TIME), 1 - LARGEST_LAG / fmax(angle, SETTLED));
    goal = camera->attitude[i] = turn_towards(camera->attitude[i], goal, share);
    gap += angle;
  }
  return gap > SETTLED && lift_likeness_get(&scene->shape)->chased;
}

static bool follow_velocity(LiftCamera *camera, const LiftScene *scene, double seconds) {
  LiftVec3 goal = scene->velocity;
  double gap = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(camera->velocity); i++) {
    LiftVec3 error = lift_vec3_sub(goal, camera->velocity[i]);
    goal = lift_vec3_add_scaled(camera->velocity[i], error, get_share(seconds, SWAY_TIME));
    camera->velocity[i] = goal;
    gap += lift_vec3_length(error);
  }
  return gap > 10 * SETTLED;
}

static bool follow_gaze(LiftCamera *camera, const LiftScene *scene, double seconds) {
  double share = get_share(seconds, GAZE_TIME);
  camera->gaze[0] = lift_mix(camera->gaze[0], get_gaze(scene), share);
  camera->gaze[1] = lift_mix(camera->gaze[1], camera->gaze[0], share);
  return fabs(camera->gaze[0] - get_gaze(scene)) + fabs(camera->gaze[1] - camera->gaze[0]) >
         SETTLED;
}

/* The camera trails a vehicle that speeds up and overtakes one that brakes, as if it had mass. */
static LiftVec3 get_focus(const LiftCamera *camera, const LiftScene *scene) {
  LiftVec3 lag = lift_vec3_sub(camera->velocity[1], camera->velocity[0]);
  double half_sway_speed = 1.5;
  double factor = LARGEST_SWAY * scene->shape.reach / (lift_vec3_length(lag) + half_sway_speed);
  return lift_vec3_add_scaled(scene->position, lag, factor);
}

void lift_camera_cut(LiftCamera *camera, const LiftScene *scene) {
  LiftCamera before = *camera;
  start(camera, scene);
  if (before.started && camera->mode == LIFT_CAMERA_ORBIT) {
    camera->orbit_azimuth = before.orbit_azimuth;
    camera->orbit_dip = before.orbit_dip;
  }
}

bool lift_camera_advance(LiftCamera *camera, const LiftScene *scene, double seconds) {
  if (!lift_scene_has_vehicle(scene))
    return false;
  /* A restart is a cut in the flight, and so in the picture; winding back step by step is not. */
  if (!camera->started || scene->time < camera->scene_time - SHORTEST_CUT)
    lift_camera_cut(camera, scene);
  camera->scene_time = scene->time;

  /* A filming vehicle turns slowly enough to keep up with at any speed, and its subject must not
   * slip out of the picture. */
  double tracked = is_filming(scene) ? seconds * fmax(scene->playback, 1) : seconds;
  bool turning = follow_heading(camera, scene, tracked);
  bool banking = follow_attitude(camera, scene, seconds);
  bool swaying = follow_velocity(camera, scene, seconds);
  bool nodding = follow_gaze(camera, scene, tracked);
  bool zooming = fabs(camera->zoom - camera->zoom_goal) > SETTLED;
  bool blending = camera->blend_left > 0;
  camera->zoom = lift_mix(camera->zoom, camera->zoom_goal, get_share(seconds, ZOOM_TIME));
  camera->blend_left = fmax(camera->blend_left - seconds, 0);
  return turning || banking || swaying || nodding || zooming || blending;
}

/* The user's hand */

void lift_camera_set_mode(LiftCamera *camera, const LiftScene *scene, LiftCameraMode mode) {
  if (!camera->started || mode == camera->mode || !lift_scene_has_vehicle(scene)) {
    camera->mode = mode;
    return;
  }

  LiftCameraPose before = get_pose(camera, scene);
  camera->mode = mode;
  camera->orbit_azimuth = before.azimuth;
  camera->orbit_dip = before.dip;
  if (mode != LIFT_CAMERA_ORBIT)
    camera->zoom = camera->zoom_goal = 0;
  place_station(camera, scene);

  camera->blend = pose_add_scaled(before, get_mode_pose(camera, scene), -1);
  camera->blend.azimuth = lift_angle_wrap(camera->blend.azimuth);
  camera->blend_left = BLEND_TIME;
}

void lift_camera_orbit(LiftCamera *camera, const LiftScene *scene, double turn, double dip) {
  if (!lift_scene_has_vehicle(scene))
    return;
  /* Dragging on into the ground must not build up an angle that has to be dragged back. */
  double least =
      get_least_dip(scene, keep_above_floor(scene, scene->position), get_pose(camera, scene));
  camera->orbit_azimuth += turn;
  camera->orbit_dip = CLAMP(fmax(camera->orbit_dip, least) + dip, least, G_PI / 2);
}

void lift_camera_zoom(LiftCamera *camera, double factor) {
  camera->zoom_goal = CLAMP(camera->zoom_goal + log(factor), log(NEAREST_ZOOM), log(FURTHEST_ZOOM));
}

/* Views */

static LiftVec3 get_mount(const LiftScene *scene) {
  LiftVec3 mount_body = lift_likeness_get(&scene->shape)->get_mount(&scene->shape);
  return lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, mount_body));
}

/* The line of sight to the focus, raised by an angle. */
static LiftQuat get_sight(const LiftCamera *camera, const LiftScene *scene, LiftCameraPose pose,
                          double raise) {
  LiftQuat level = lift_quat_from_euler(lift_vec3(0, pose.dip - raise, pose.azimuth));
  LiftVec3 behind = {0, lift_likeness_get(&scene->shape)->dip - raise, 0};
  return turn_towards(level, lift_quat_multiply(camera->attitude[1], lift_quat_from_euler(behind)),
                      pose.chasing);
}

LiftView lift_camera_get_gimbal_view(const LiftScene *scene, double width, double height) {
  if (!scene->has_gimbal)
    return lift_camera_get_view(&(LiftCamera){.mode = LIFT_CAMERA_ONBOARD}, scene, width, height);
  return (LiftView){
      .eye = keep_above_floor(scene, scene->position),
      .axes = lift_quat_to_matrix(scene->gimbal_attitude),
      .width = width,
      .height = height,
      .focal_length = width / 2 / tan(scene->field_of_view / 2),
      .onboard = true,
      .bare = true,
  };
}

LiftView lift_camera_get_view(const LiftCamera *camera, const LiftScene *scene, double width,
                              double height) {
  if (camera->mode == LIFT_CAMERA_GIMBAL && scene->has_gimbal)
    return lift_camera_get_gimbal_view(scene, width, height);
  LiftCamera ready = *camera;
  if (!ready.started)
    start(&ready, scene);

  double reach = scene->shape.reach;
  LiftCameraPose pose = get_pose(&ready, scene);
  LiftVec3 focus = keep_above_floor(scene, get_focus(&ready, scene));
  pose.dip = CLAMP(pose.dip, get_least_dip(scene, focus, pose), G_PI / 2);
  LiftVec3 back = lift_quat_rotate(get_sight(&ready, scene, pose, 0),
                                   lift_vec3(-exp(pose.distance) * reach, 0, 0));
  LiftVec3 eye = keep_above_floor(scene, lift_vec3_add(focus, back));

  double lens = lift_mix(exp(pose.framing - pose.distance), ONBOARD_LENS, pose.mounted);
  /* Aiming over the vehicle keeps the horizon in the picture, and makes room for the arrows. */
  LiftQuat aim = get_sight(&ready, scene, pose, atan(HEADROOM * lens) * cos(pose.dip));
  /* An eye that the ground has pushed up still looks at the vehicle. */
  aim = lift_quat_multiply(lift_quat_between(back, lift_vec3_sub(eye, focus)), aim);

  LiftQuat mount_aim = lift_quat_multiply(
      scene->attitude, lift_quat_from_euler(lift_vec3(0, 6 * LIFT_ONE_DEGREE, 0)));
  eye = lift_vec3_add_scaled(eye, lift_vec3_sub(get_mount(scene), eye), pose.mounted);
  eye = keep_above_floor(scene, eye);
  return (LiftView){
      .eye = eye,
      .axes = lift_quat_to_matrix(turn_towards(aim, mount_aim, pose.mounted)),
      .width = width,
      .height = height,
      .focal_length = fmin(width, height) / 2 / lens,
      .onboard = pose.mounted > 0.6,
  };
}
