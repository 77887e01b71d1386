/* Reads a model's file in a process of its own, liftscope-import, because a damaged file can crash
 * or hang the libraries that decode it.
 *
 * That program gets the file's path, and that of a material library or nothing. It prints its
 * progress as lines of a percentage, writes a parcel (see mesh.h) into LIFT_IMPORT_RESULT_FD, and
 * exits with 0; or it writes the cause and the remedy there, and exits with LIFT_IMPORT_REFUSED. */
#pragma once

#include "mesh/mesh.h"

#include <gio/gio.h>

enum {
  LIFT_IMPORT_RESULT_FD = 3,
  LIFT_IMPORT_REFUSED = 3
};

/* How another thread follows a load, and stops it. */
typedef struct {
  GCancellable *cancellable; /* may be NULL */
  int percent;               /* atomic */
} LiftImportWatch;

/* Waits for the mesh. `materials` takes the place of an OBJ file's own library; it and the watch
 * may be NULL. The error is G_IO_ERROR_CANCELLED, or does not name the file. Any thread. */
LiftMesh *lift_import(const char *path, const char *materials, LiftImportWatch *watch,
                      GError **error);
