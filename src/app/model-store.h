/* The 3D models that a flight wants: each loaded once, one after the other, and again when its
 * files change. It is the bar that shows their progress.
 *
 * Signal "changed": a model has come, or has failed to. */
#pragma once

#include "mesh/model.h"

#include <adwaita.h>

#define LIFT_TYPE_MODEL_STORE (lift_model_store_get_type())
G_DECLARE_FINAL_TYPE(LiftModelStore, lift_model_store, LIFT, MODEL_STORE, AdwBin)

/* Forgets all others. The sources end with NULL, and may repeat. */
void lift_model_store_want(LiftModelStore *self, const char *const *sources);

/* Loads again those that failed or were cancelled. */
void lift_model_store_retry(LiftModelStore *self);

/* NULL until it is there. After a reload has failed, it is the last good one. */
LiftModel *lift_model_store_get(LiftModelStore *self, const char *source);

/* Why it could not be loaded, or NULL. */
const char *lift_model_store_get_fault(LiftModelStore *self, const char *source);

bool lift_model_store_is_loading(LiftModelStore *self);
