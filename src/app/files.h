/* Opens, saves and exports a session's draft, and asks first wherever something would be lost. It
 * is the banner that says what went wrong.
 *
 * Signal "released": after lift_files_release(), the draft is saved or not wanted. */
#pragma once

#include "app/chooser.h"
#include "app/loader.h"
#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_FILES (lift_files_get_type())
G_DECLARE_FINAL_TYPE(LiftFiles, lift_files, LIFT, FILES, AdwBin)

/* Adds its actions: new, open, open-file, open-log, gallery, save, save-as, save-vehicle, export,
 * undo and redo. */
LiftFiles *lift_files_new(LiftSession *session, GActionMap *actions);

/* A widget of its own, for the window to place. */
LiftLoader *lift_files_get_loader(LiftFiles *self);

/* Flies a built-in name or a file; if that fails, says why and flies on. A log is replayed, and a
 * 3D model opens in the viewer. */
void lift_files_open(LiftFiles *self, const char *source);

/* Takes the draft. */
void lift_files_open_draft(LiftFiles *self, LiftDraft *draft);

/* Opens a scenario at its start, where it waits if the user has paused. */
gboolean lift_files_jump(LiftFiles *self, const char *source, GError **error);

/* A name for a new file or folder that comes of the draft, without a suffix. */
char *lift_files_dup_stem(LiftFiles *self);

/* Asks where another scenario is to be written, beside the draft's. */
void lift_files_choose_new(LiftFiles *self, const char *title, const char *stem, void *owner,
                           LiftChosenFunc chosen);

/* For a window that is to close. */
void lift_files_release(LiftFiles *self);

/* For a file that is dropped: heights become the terrain, and anything else is opened. */
void lift_files_take(LiftFiles *self, const char *path);
