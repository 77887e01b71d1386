/* 3D models for tests, on which all must go well. */
#pragma once

#include "mesh/loading.h"
#include "mesh/probe.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

static inline LiftModel *load_model(const char *source) {
  g_autoptr(GError) error = NULL;
  LiftModel *model = lift_model_load(source, NULL, &error);
  g_assert_no_error(error);
  return model;
}

static inline void assert_model_refused(const char *source, const char *expected) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_model_load(source, NULL, &error));
  lift_assert_contains(error->message, expected);
}

#define SHELL(...) lift_outcome_free(lift_outcome_expect(lift_run_shell(__VA_ARGS__), 0))

/* A bundle of Body, Thigh and Shin in the folder "lander". */
static inline void copy_lander(void) {
  SHELL("cp -r \"$G_TEST_SRCDIR/mesh/formats/lander\" . && chmod -R u+w lander");
}

/* Six quads, as a part of an OBJ file. */
static inline void add_box(GString *obj, const char *name, LiftVec3 middle, LiftVec3 size) {
  LiftBox box = {lift_vec3_add_scaled(middle, size, -0.5), lift_vec3_add_scaled(middle, size, 0.5)};
  g_string_append_printf(obj, "g %s\n", name);
  for (int i = 0; i < 8; i++) {
    LiftVec3 corner = lift_box_get_corner(box, i);
    g_string_append_printf(obj, "v %g %g %g\n", corner.x, corner.y, corner.z);
  }
  g_string_append(obj, "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\n"
                       "f -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n");
}

/* A body under two rotors, "upper" and "lower", with y up and nothing about the origin. */
static inline void write_helicopter(const char *path) {
  g_autoptr(GString) obj = g_string_new(NULL);
  add_box(obj, "body", lift_vec3(2, 1.15, 0), lift_vec3(0.2, 0.3, 0.2));
  add_box(obj, "lower", lift_vec3(2, 1.35, 0), lift_vec3(0.1, 0.02, 1.2));
  add_box(obj, "upper", lift_vec3(2, 1.5, 0), lift_vec3(1.2, 0.02, 0.1));
  lift_folder_write(path, obj->str);
}

/* A torus of 2 × rings × rings triangles, with a radius of 1 and a tube of 0.3. */
static inline void write_torus(const char *path, int rings) {
  FILE *file = fopen(path, "w");
  for (int i = 0; i < rings; i++)
    for (int j = 0; j < rings; j++) {
      double around = 2 * G_PI * i / rings;
      double tube = 2 * G_PI * j / rings;
      fprintf(file, "v %.6f %.6f %.6f\n", (1 + 0.3 * cos(tube)) * cos(around),
              (1 + 0.3 * cos(tube)) * sin(around), 0.3 * sin(tube));
    }
  for (int i = 0; i < rings; i++)
    for (int j = 0; j < rings; j++) {
      int here = i * rings + 1;
      int next = (i + 1) % rings * rings + 1;
      fprintf(file, "f %d %d %d\nf %d %d %d\n", here + j, next + j, next + (j + 1) % rings,
              here + j, next + (j + 1) % rings, here + (j + 1) % rings);
    }
  g_assert_cmpint(fclose(file), ==, 0);
}

static inline void assert_box_near(LiftBox box, LiftVec3 low, LiftVec3 high, double tolerance) {
  lift_assert_vec3_near(box.low, low, tolerance);
  lift_assert_vec3_near(box.high, high, tolerance);
}

/* The same parts in the same places, with the same areas. */
static inline void assert_same_meshes(const LiftMesh *a, const LiftMesh *b) {
  g_assert_cmpstrv(a->names, b->names);
  g_assert_cmpint(a->triangles, ==, b->triangles);
  for (int i = 0; i < a->part_count; i++) {
    assert_box_near(a->parts[i].box, b->parts[i].box.low, b->parts[i].box.high,
                    1e-6 * lift_box_get_diagonal(a->box));
    lift_assert_near(a->parts[i].area, b->parts[i].area, 1e-4 * a->parts[i].area + 1e-12);
  }
}

/* Has a script stand in for liftscope-import, until this is called with NULL. */
static inline void replace_importer(const char *script) {
  if (!g_getenv("LIFT_TRUE_IMPORT"))
    g_setenv("LIFT_TRUE_IMPORT", g_getenv("LIFTSCOPE_IMPORT"), TRUE);
  g_autofree char *text = g_strconcat("#!/bin/sh\n", script, "\n", NULL);
  g_autofree char *path = g_canonicalize_filename("stand-in", NULL);
  g_assert_true(
      g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0700, NULL));
  g_setenv("LIFTSCOPE_IMPORT", script ? path : g_getenv("LIFT_TRUE_IMPORT"), TRUE);
}
