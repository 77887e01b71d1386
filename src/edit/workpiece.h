/* A 3D model whose manifest is being edited, with its undo and its saving. After a failure nothing
 * has changed. One thread at a time. */
#pragma once

#include "edit/draft.h"
#include "mesh/model.h"

typedef struct LiftWorkpiece LiftWorkpiece;

LiftWorkpiece *lift_workpiece_new(LiftModel *model);
void lift_workpiece_free(LiftWorkpiece *workpiece);

/* It lasts until the workpiece changes. */
LiftModel *lift_workpiece_get_model(const LiftWorkpiece *workpiece);

/* Takes a changed copy of its manifest, all of whose groups have parts of the mesh. That is one
 * step to undo, or part of the last if it continues it. */
void lift_workpiece_edit(LiftWorkpiece *workpiece, LiftManifest *manifest, bool continues);

/* As lift_split(), whose marks of the pieces it returns. The files on disk no longer fit then. */
bool *lift_workpiece_split(LiftWorkpiece *workpiece, const bool *marks, GError **error);

bool lift_workpiece_can_travel(const LiftWorkpiece *workpiece, LiftTravel travel);
void lift_workpiece_travel(LiftWorkpiece *workpiece, LiftTravel travel);

/* Whether closing it would lose edits. */
bool lift_workpiece_is_modified(const LiftWorkpiece *workpiece);

typedef enum {
  LIFT_HOME_NONE,   /* it is built in or split, or its folder is not to be written to */
  LIFT_HOME_BESIDE, /* it is a file alone, beside which there is room for a manifest */
  LIFT_HOME_OWN,    /* it has a manifest */
  LIFT_HOME_STALE,  /* it has one, which another program has changed */
} LiftHome;

LiftHome lift_workpiece_find_home(const LiftWorkpiece *workpiece);

/* Writes manifest.xml in its home, if it has any. */
gboolean lift_workpiece_save(LiftWorkpiece *workpiece, GError **error);

/* Its model has been written as a new bundle, which is its home from now on. */
void lift_workpiece_move(LiftWorkpiece *workpiece, const LiftModel *written);

/* What a scenario should call it, as it is on disk. */
char *lift_workpiece_dup_source(const LiftWorkpiece *workpiece);

/* Whether a name or a path stands for it. */
bool lift_workpiece_is_called(const LiftWorkpiece *workpiece, const char *source);

/* Adds the edits that give a scenario's vehicle this model, without another's scale and bindings.
 * There are none if it has it already. */
void lift_workpiece_dress_vehicle(const LiftWorkpiece *workpiece, const LiftScenario *scenario,
                                  LiftEdits *edits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftWorkpiece, lift_workpiece_free)
