/* A copy of unsaved edits, in the user's state folder, that outlives a crash. Its owner holds a
 * lock, by which others tell an abandoned copy from one in use. */
#pragma once

#include "edit/draft.h"

typedef struct LiftRescue LiftRescue;

/* It has no file until it keeps something. */
LiftRescue *lift_rescue_new(void);

/* Takes over the newest copy whose owner is gone; NULL if there is none. */
LiftRescue *lift_rescue_find(void);

/* The copy stays, and can be found. */
void lift_rescue_free(LiftRescue *rescue);

gboolean lift_rescue_keep(LiftRescue *rescue, const LiftDraft *draft, GError **error);
void lift_rescue_discard(LiftRescue *rescue);

/* For one that was found: the title of its scenario, and its draft. */
const char *lift_rescue_get_title(const LiftRescue *rescue);
LiftDraft *lift_rescue_open(const LiftRescue *rescue, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftRescue, lift_rescue_free)
