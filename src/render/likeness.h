/* How each build of vehicle looks, and how the cameras take it. No OpenGL is involved. */
#pragma once

#include "render/parts.h"

typedef struct {
  /* NULL for a mesh that this build does not use. */
  LiftGeometry *(*build_mesh)(LiftMeshId mesh, const LiftShape *shape, bool rough);
  /* Appends to an array of LiftPart. */
  void (*add_parts)(GArray *parts, const LiftScene *scene);
  /* Where the onboard camera is, in the body frame. */
  LiftVec3 (*get_mount)(const LiftShape *shape);

  /* The follow camera. */
  double turn, dip; /* of its line of sight from the nose, to the left and downwards */
  double framing;   /* half the picture's shorter side at the vehicle, in reaches */
  double lens;      /* the tangent of half the angle across that side */
  bool chased;      /* it pitches and rolls after the vehicle, and does not stay level */

  double thrust_spread; /* parts the arrows of rotors on one axis by so many radii each way */
} LiftLikeness;

extern const LiftLikeness lift_multirotor_likeness;
extern const LiftLikeness lift_coaxial_likeness;
extern const LiftLikeness lift_airplane_likeness;

const LiftLikeness *lift_likeness_get(const LiftShape *shape);

/* An opaque part of scale 1, at a place and turn in the body frame. */
LiftPart lift_likeness_place(const LiftScene *scene, LiftMeshId mesh, LiftVec3 position_body,
                             LiftQuat turn);

/* What the eye makes of a rotor. */
typedef struct {
  double blur;  /* from 0 while it can follow the blades to 1 */
  double disc;  /* the opacity of the disc that they sweep */
  double angle; /* slowed once they are blurred, so that it still shows the direction */
} LiftWhirl;

LiftWhirl lift_likeness_watch_rotor(const LiftScene *scene, const LiftSceneRotor *rotor);

/* A circle of the disc that two blades along x sweep, as they turn counter-clockwise about z. */
typedef struct {
  double radius;
  LiftPaint paint; /* just behind a blade */
} LiftDiscRing;

/* Its opacity falls to a share `thinnest` over a share `smear` of the way to the next blade. */
void lift_likeness_add_disc(LiftGeometry *geometry, const LiftDiscRing *sweeps, guint32 count,
                            double thinnest, double smear);
