/* A scenario that is being edited. Its text is the only truth: each edit changes that, and it is
 * read again like any file. So what flies is what is saved, and every version can fly. After a
 * failure nothing has changed. One thread at a time. */
#pragma once

#include "edit/amend.h"

typedef struct LiftDraft LiftDraft;

/* The scenario's overrides become part of the text. A built-in vehicle or world becomes the base of
 * a new one. */
LiftDraft *lift_draft_new(LiftScenario *scenario, GError **error);

/* A scenario or a vehicle to start from. */
LiftScenario *lift_draft_begin(LiftTopic topic, GError **error);

/* Unsaved text that was meant for its source's file, whose text then had this checksum. */
LiftDraft *lift_draft_restore(const LiftSource *source, const char *checksum, GError **error);

void lift_draft_free(LiftDraft *draft);

/* These last until the draft changes. */
LiftScenario *lift_draft_get_scenario(const LiftDraft *draft);
const LiftSetup *lift_draft_get_reference(const LiftDraft *draft, const char *path);

/* Of its file; NULL if it has none yet. */
const char *lift_draft_get_path(const LiftDraft *draft);
/* Of that file's text as it was last read or written. */
const char *lift_draft_get_checksum(const LiftDraft *draft);

/* The edits are one step to undo, or part of the last one if they continue it, as a drag does. The
 * error has a line for each fault, with its path. */
gboolean lift_draft_edit(LiftDraft *draft, const LiftEdit *edits, int count, bool continues,
                         GError **error);

typedef enum {
  LIFT_UNDO,
  LIFT_REDO,
} LiftTravel;

bool lift_draft_can_travel(const LiftDraft *draft, LiftTravel travel);
gboolean lift_draft_travel(LiftDraft *draft, LiftTravel travel, GError **error);

/* Whether closing it would lose edits. */
bool lift_draft_is_modified(const LiftDraft *draft);

/* The path becomes its own; NULL keeps the one that it has. */
gboolean lift_draft_save(LiftDraft *draft, const char *path, GError **error);

/* Whether its file now holds something other than was last read or written. A file that is gone
 * does not. */
bool lift_draft_is_stale(const LiftDraft *draft);

/* Reads its bases again, and with `own_file` that too, as a step that can be undone. */
gboolean lift_draft_reload(LiftDraft *draft, bool own_file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftDraft, lift_draft_free)
